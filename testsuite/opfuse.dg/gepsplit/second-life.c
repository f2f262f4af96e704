/* Unrolling gives a local array two lives.  If the second used only a base from
   the first, GCC would give the array's stack slot to another.  */
/* { dg-do run } */

#include <string.h>
#include "wide-buffer.h"

KERNEL void
fill (void *p, int value)
{
  memset (p, value, 256);
}

KERNEL void
show (const int *p)
{
  SHOW (p[0]);
}

KERNEL void
old_pointer (long i)
{
#pragma GCC unroll 2
  for (int k = 0; k < 2; k++)
    {
      int a[64];
      int *p = (int *) ((char *) a + i * 4);
      *p = k + 1;
      a[i + 2] = k + 2;
      a[i + 4] = k + 3;
      if (k)
        {
          int b[64];
          fill (b, 7);
        }
      show (p);
    }
}

KERNEL void
new_base (unsigned i, int j)
{
#pragma GCC unroll 2
  for (int k = 0; k < 2; k++)
    {
      int a[64];
      a[i] = a[i + 1] = a[i + 2] = a[i + 3] = k + 1;
      if (k)
        {
          int b[64];
          fill (b, 7);
        }
      SHOW (a[j]);
    }
}

int
main (void)
{
  old_pointer (3);
  new_base (3, 4);
}

/* { dg-final { same-output-as-stock } } */
