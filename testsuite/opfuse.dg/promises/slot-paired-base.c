/* An unrolled loop gives a local array two lives, and both use one pointer into it.
   In the second life the array must not share its stack slot with an inner one.  */
/* { dg-do run } */

#include <stdio.h>
#include <string.h>

__attribute__ ((noipa)) void fill (void *p) { memset (p, 7, 256); }
__attribute__ ((noipa)) void show (const long *p) { printf ("%lx %lx\n", p[0], p[1]); }

__attribute__ ((noipa)) void
twice (long i, long x, long y)
{
#pragma GCC unroll 2
  for (int k = 0; k < 2; k++)
    {
      long a[32];
      long *p = a + i;
      p[0] = x + k;
      p[1] = y + k;
      if (k)
        {
          long b[32];
          fill (b);
        }
      show (p);
    }
  puts ("done");
}

int main (void) { twice (3, 10, 20); }

/* { dg-final { same-output-as-stock } } */
