/* A vectorized counter runs from INT_MIN almost to INT_MAX.  GCC folds the sum of its steps to a small negative
   constant.  The source never overflows, so the widened values must be exact.  */
/* { dg-do run } */
/* { dg-additional-options "-O3" } */

#include <limits.h>
#include <stdio.h>

long first, risen, ramp[1023];

__attribute__ ((noipa)) void
fill (int level)
{
  int start = level;
  for (int i = 0; i < 1023; i++)
    {
      ramp[i] = level;
      level += 1 << 22;
    }
  first = start;
  risen = (long) level - start;
}

int
main (void)
{
  fill (INT_MIN);
  for (int i = 1018; i < 1023; i++)
    printf ("%ld\n", ramp[i]);
  printf ("%ld %ld\n", first, risen);
}

/* { dg-final { same-output-as-stock } } */
