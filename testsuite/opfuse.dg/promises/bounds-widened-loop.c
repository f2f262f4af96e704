/* GCC merges the two loads and keeps the shorter array's type, which must not bound the loop.  */
/* { dg-do run } */
/* { dg-additional-options "-O3 -fplugin-arg-opfuse-dump=extdist" } */

#include <stddef.h>
#include <stdio.h>
struct small { unsigned char cell[4]; int end; };
struct large { unsigned char cell[4096]; int end; } large;
__attribute__((noipa)) unsigned
sum (void *p, unsigned off, unsigned n, const unsigned char *is_small)
{
  unsigned s = 0;
  for (unsigned i = 0; i < n; i++)
    {
      size_t at = off + i;
      if (!is_small[i])
        s += ((struct large *) p)->cell[at];
      else
        s += ((struct small *) p)->cell[at];
    }
  return s;
}
unsigned char is_small[100];
int main (void)
{
  for (int i = 0; i < 4096; i++) large.cell[i] = 1;
  printf ("%u\n", sum (&large, 0, 100, is_small));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump extdist_loops {steps through a member array} { target gcc<13 } } } */
