/* Predictive commoning adds a[i] to b[i] first, which wraps.  The source does
   not overflow.  */
/* { dg-do run } */
/* { dg-additional-options "-fpredictive-commoning -fno-tree-vectorize -fno-tree-pre" } */

#include "../gepsplit/wide-buffer.h"

int a[101], b[101];

KERNEL unsigned
commoned (long *restrict out, long d)
{
  unsigned sum = 0;
  for (int i = 0; i < 100; i++)
    {
      int x = a[i] - 5;
      x += b[i];
      int y = a[i + 1] - 9;
      y += b[i + 1];
      out[i] = (long) x / d + (long) (x - 1) / d + (long) (x - 2) / d
               + (long) (x - 3) / d + (long) (x - 4) / d;
      sum ^= y;
    }
  return sum;
}

int
main (void)
{
  a[7] = INT32_MAX;
  b[7] = 2;
  long out[100];
  SHOW (commoned (out, 3));
  SHOW (out[7]);
}

/* { dg-final { same-output-as-stock } } */
