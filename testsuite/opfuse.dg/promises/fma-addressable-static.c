/* Taking the address of T in one function would make another load it twice, and fuse a product.  */
/* { dg-do run } */

#include <stdio.h>
static double t[64];
__attribute__((noipa)) void put (int i, double v) { t[i] = v; }
__attribute__((noipa)) void shift (long i) { t[i] = t[i + 1]; t[i + 2] = t[i + 3]; t[i + 5] = t[i + 4]; }
__attribute__((noipa)) double f (double *p, double a, double b)
{
  *p = t[0] * a;
  return t[0] * a + b;
}
int main (void)
{
  double x;
  put (0, 0.1); shift (10);
  printf ("%a\n", f (&x, 10, -1));
}

/* { dg-final { same-output-as-stock } } */
