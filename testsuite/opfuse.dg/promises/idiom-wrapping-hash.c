/* An int hash wraps and is then widened to 64 bits.  The overflow is undefined, but such code is widespread and
   works with stock GCC.  */
/* { dg-do run } */

#include <stdio.h>

__attribute__ ((noipa)) void
keys (long *out, int x, int y)
{
  out[0] = x;
  out[2] = y;
  out[4] = x * 33 + y;
}

int
main (void)
{
  long out[5];
  keys (out, 1234567890, 987654321);
  printf ("%ld\n", out[4]);
}

/* { dg-final { same-output-as-stock } } */
