/* Each iteration uses a product that the next one needs too.  Stock GCC computes it twice and fuses it;
   the results must keep their bits.  */
/* { dg-do run } */

#include <stdio.h>

__attribute__ ((noipa)) void
flux (double *restrict out, const double *restrict a, const double *restrict b, unsigned at, unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    out[i] = a[at + i + 1] * b[at + i + 1] - a[at + i] * b[at + i];
}

int
main (void)
{
  double a[40], b[40], out[32];
  for (int i = 0; i < 40; i++)
    a[i] = 1.0 / (i + 3), b[i] = i + 3.1;
  flux (out, a, b, 2, 32);
  for (int i = 0; i < 32; i++)
    printf ("%a\n", out[i]);
}

/* { dg-final { same-output-as-stock } } */
