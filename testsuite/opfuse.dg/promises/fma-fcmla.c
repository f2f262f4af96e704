/* Complex products with contraction turned off.  Stock GCC rounds every product; the plugin must not lead the
   vectorizer to fcmla, which does not.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-additional-options "-O3 -march=armv8.3-a -ffp-contract=off" } */

#include <stdio.h>

struct point { float re, im; };

__attribute__ ((noipa)) void
rotate (struct point *restrict out, const struct point *restrict a, const struct point *restrict b, unsigned at, unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    {
      struct point x = a[at + i], y = b[i];
      out[i].re = x.re * y.re - x.im * y.im;
      out[i].im = x.re * y.im + x.im * y.re;
    }
}

int
main (void)
{
  struct point a[40], b[40], out[32];
  for (int i = 0; i < 40; i++)
    a[i] = (struct point) { 1.0f / (i + 3), 1.0f / (i + 7) }, b[i] = (struct point) { i + 3.1f, i + 7.3f };
  rotate (out, a, b, 2, 32);
  for (int i = 0; i < 32; i++)
    printf ("%a %a\n", out[i].re, out[i].im);
}

/* { dg-final { same-output-as-stock } } */
