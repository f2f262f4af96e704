/* The address of a local array is not computed ahead of a loop in which its life
   ends: GCC would give its stack slot to another.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=gepsplit" } */

#include "wide-buffer.h"

struct padded { int gap[5000], data[8]; };

KERNEL int
short_lived (const int *order, int n)
{
  int sum = 0;
  for (int i = 0; i < n; i++)
    {
      struct padded a;
      a.data[order[i]] = i;
      a.data[order[i + 1]] = -i;
      {
        struct padded b;
        b.data[order[i]] = 77;
        b.data[order[i + 2]] = 99;
        sum += a.data[order[i + 8]] * b.data[order[i + 16]];
      }
    }
  return sum;
}

int
main (void)
{
  int order[64];
  for (int i = 0; i < 64; i++)
    order[i] = i % 8;
  SHOW (short_lived (order, 40));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump-not gepsplit {= &[ab] \+ 20000;} } } */
