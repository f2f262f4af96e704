/* With -fno-signed-zeros a sign passes through sums.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-math-errno -fno-signed-zeros -fno-trapping-math -g -fcompare-debug" } */

#include <math.h>
#include "edges.h"

typedef float v4f __attribute__ ((vector_size (16)));

KERNEL (double, gone_difference) { return -floor (a - b); }
KERNEL (float, gone_sum) { return -fmaxf (a * b + c * c + *p, -8); }
KERNEL (double, gone_zero_bound) { return -fmax (a - b, 0); }
KERNEL (double, gone_shared_fma) { double t = fma (a, b, c); *p = -t; return c - t; }
KERNEL_OF (v4f, float, gone_cofactor) { return c + *p * (a * b - p[1]); }
KERNEL_OF (v4f, float, gone_horner)
{
  return ((p[0] * a - p[1]) * a - p[2]) * a + p[3];
}

/* GCC computes two of the terms in both signs.  */
KERNEL_OF (v4f, float, gone_chebyshev)
{
  for (int i = 0; i < n; i++)
    {
      b = a * c - b;
      c = a * b - c;
      b = a * c - b;
      c = a * b - c;
    }
  return c;
}

/* GCC expands these with -0.0 as a mask, which must keep its sign.  */
KERNEL (double, sign_mask) { return -a / b * copysign (3, c == c && c ? c : 1); }

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels { target aarch64*-*-* } } } */
/* { dg-final { scan-function-times gone_chebyshev {fml[as]} 4 { target aarch64*-*-* } } } */
