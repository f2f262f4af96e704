/* An index that is meant to wrap passes through a local array.  GCC replaces it by a signed i + 1 that it has
   moved ahead of a call that does not return.  The access must use the wrapped index.  */
/* { dg-do run } */

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

__attribute__ ((noipa)) void stop (int value) { printf ("%d\n", value); exit (0); }

__attribute__ ((noipa)) void
twin (const unsigned char *ring, int i, int c, int *next)
{
  if (c)
    {
      int kept[2];
      for (unsigned k = 0; k < 2; k++)
        kept[k] = i + k;
      stop (ring[kept[0]] + 3 * ring[kept[1]] + 5 * ring[i - 1] + 7 * ring[i - 2]);
      next[0] = i + 1;
    }
  else
    {
      stop (0);
      next[1] = i + 1;
    }
}

int
main (void)
{
  unsigned char *ring = mmap (0, (1UL << 32) + 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (ring == MAP_FAILED)
    abort ();
  ring += 1UL << 31;
  ring[INT_MIN] = 10;
  int next[2];
  twin (ring, INT_MAX, 1, next);
}

/* { dg-final { same-output-as-stock } } */
