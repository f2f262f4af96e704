/* A function compiled with optimize ("wrapv") is inlined into one without it.
   Its sums must still wrap before they are widened.  */
/* { dg-do run } */

#include <limits.h>
#include <stdio.h>

static inline __attribute__ ((always_inline, optimize ("wrapv"))) int
after (int serial, int steps)
{
  return serial + steps;
}

__attribute__ ((noipa)) void
next_serials (long *out, int serial)
{
  out[0] = serial;
  out[2] = after (serial, 1);
  out[4] = after (serial, 2);
  out[6] = after (serial, 3);
}

int
main (void)
{
  long out[7];
  next_serials (out, INT_MAX - 1);
  printf ("%ld %ld %ld %ld\n", out[0], out[2], out[4], out[6]);
}

/* { dg-final { same-output-as-stock } } */
