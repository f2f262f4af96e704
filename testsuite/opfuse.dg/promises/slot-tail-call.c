/* A local array is written by subscripts in its first life, and passed to a function in its second.
   That call must not become a tail call, which would free the array first.  */
/* { dg-do run } */

#include <stdio.h>

__attribute__ ((noipa)) void print (int x) { printf ("%x\n", x); }

__attribute__ ((noipa)) void
show (const int *p)
{
  volatile int work[128];
  for (int i = 0; i < 128; i++)
    work[i] = 0xbad;
  print (*(const volatile int *) p);
}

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
          *p = 5;
          show (p);
        }
    }
}

int main (void) { twice (3, 4); }

/* { dg-final { same-output-as-stock } } */
