/* Two branches load the same address, one through a short array and one through a long one, and GCC keeps one load.
   The short array's bound must not be applied to the index on the other branch.  */
/* { dg-do run } */

#include <stdio.h>

struct small { unsigned char cell[16]; int end; } small;
struct large { unsigned char cell[1 << 22]; int end; } large;

__attribute__ ((noipa)) void note (long x) { printf ("%ld\n", x); }

__attribute__ ((noipa)) int
look (void *p, long *stamp, int i, int is_small)
{
  *stamp = (int) (i * 1024u);
  if (!is_small)
    {
      note (((struct large *) p)->cell[i] + 1);
      return 0;
    }
  return ((struct small *) p)->cell[i];
}

int
main (void)
{
  long stamp;
  look (&small, &stamp, 5, 1);
  note (stamp);
  look (&large, &stamp, 3000000, 0);
  note (stamp);
}

/* { dg-final { same-output-as-stock } } */
