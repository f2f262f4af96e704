/* GCC regroups a recursive sum so that its constants wrap, and the result passes through a local array.
   The source never overflows, so the widened values must be exact.  */
/* { dg-do run } */
/* { dg-additional-options "-O3" } */

#include <limits.h>
#include <stdio.h>

static int
total (const int *p, int n, int start)
{
  return n ? *p + total (p + 1, n - 1, start) : start;
}

__attribute__ ((noipa)) void
widen (long *out, int start)
{
  static const int terms[] = { INT_MAX, INT_MAX };
  int s = total (terms, 2, start), kept[3];
  for (int k = 0; k < 3; k++)
    kept[k] = s - k;
  out[0] = start;
  for (int k = 0; k < 3; k++)
    out[2 * k + 2] = kept[k];
}

int
main (void)
{
  long out[7];
  widen (out, INT_MIN);
  printf ("%ld %ld %ld %ld\n", out[0], out[2], out[4], out[6]);
}

/* { dg-final { same-output-as-stock } } */
