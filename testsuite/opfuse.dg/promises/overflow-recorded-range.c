/* GCC regroups a recursive sum so that a partial result wraps, and derives too small a range for the total.
   The source never overflows, and its unsigned sums must still wrap before they are widened.  */
/* { dg-do run } */
/* { dg-additional-options "-O3" } */

#include <limits.h>
#include <stdio.h>

static int
total (const int *p, int n)
{
  return n ? (*p & INT_MAX) + total (p + 1, n - 1) : -1000;
}

__attribute__ ((noipa)) void
widen (long *out, const int *p)
{
  int s = total (p, 2);
  out[0] = (int) (s + 1u);
  out[2] = (int) (s + 100u);
  out[4] = (int) (s + 200u);
  out[6] = (int) (s + 300u);
}

int
main (void)
{
  int terms[] = { INT_MAX, 850 };
  long out[7];
  widen (out, terms);
  printf ("%ld %ld %ld %ld\n", out[0], out[2], out[4], out[6]);
}

/* { dg-final { same-output-as-stock } } */
