/* Alternating sums and differences, all of them exact.  A vector form computes both in every lane, and so would
   raise exceptions that the program does not.  */
/* { dg-do run } */

#include <fenv.h>
#include <math.h>
#include <stdio.h>

float a[16] = { INFINITY, 1, 1, 1 }, b[16] = { INFINITY, 2, 2, 2 }, out[16];

__attribute__ ((noipa)) void
butterfly (unsigned u)
{
  out[u] = a[u] + b[u];
  out[u + 1] = a[u + 1] - b[u + 1];
  out[u + 2] = a[u + 2] + b[u + 2];
  out[u + 3] = a[u + 3] - b[u + 3];
}

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  butterfly (0);
  printf ("%a, flags %#x\n", out[0], fetestexcept (FE_ALL_EXCEPT));
}

/* { dg-final { same-output-as-stock } } */
