/* A local array is written by subscripts in its first life and through a pointer in its second.
   In the second life it must not share its stack slot with an inner array.  */
/* { dg-do run } */

#include <stdio.h>
#include <string.h>

__attribute__ ((noipa)) void fill (void *p) { memset (p, 7, 256); }
__attribute__ ((noipa)) void show (const int *p) { printf ("%x\n", *p); }
__attribute__ ((noipa)) void print (int x) { printf ("%x\n", x); }

__attribute__ ((noipa)) void
twice (long i, long j)
{
#pragma GCC unroll 2
  for (int k = 0; k < 2; k++)
    {
      int a[64];
      if (k == 0)
        {
          a[i] = 1, a[i + 1] = 2, a[i + 2] = 3, a[i + 3] = 4;
          print (a[j]);
        }
      else
        {
          int *p = a + i;
          *p = 2;
          {
            int b[64];
            fill (b);
          }
          show (p);
        }
    }
  puts ("done");
}

int main (void) { twice (3, 4); }

/* { dg-final { same-output-as-stock } } */
