/* A sum is negated only where the sign of its zero cannot be seen.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-math-errno -ffp-contract=off" } */

#include <math.h>
#include "edges.h"

KERNEL (double, gone_compared) { return -(a - b) / c > *p; }
KERNEL (double, gone_to_integer) { return (int) fmin (fmax (-(a - b), -9), 9); }
KERNEL (float, gone_plus_constant) { return fmaxf (-(a - b), c) + 2.5f; }
KERNEL (float, gone_fused_constant) { return fmaf (fmaxf (-(a - b), c), c, 2); }
KERNEL (double, gone_absolute) { return fabs (fmax (-(a - b), c)); }
KERNEL (double, gone_squared) { double t = fmax (-(a - b), c); return t * t; }

KERNEL (double, kept_returned) { return -(a - b); }
KERNEL (double, kept_sum) { return -(a + b); }
KERNEL (double, kept_constant_sum) { return -(a + 3); }
KERNEL (double, kept_root) { return sqrt (fmax (-(a - b), c)); }
KERNEL (double, kept_divisor) { return *p / fmax (-(a - b), c) > 1; }
KERNEL (double, kept_plus_variable) { return fmax (-(a - b), c) + *p; }
KERNEL (double, kept_minus_zero) { return fmax (-(a - b), c) - 0.0; }
KERNEL (double, kept_fused_zero) { return fma (fmax (-(a - b), c), c, -0.0); }
KERNEL (double, kept_product) { return fmax (-(a - b), c) * *p; }
KERNEL (double, kept_two_uses) { return (*p = -(a - b)) < c; }
KERNEL (double, sign_copied)
{
  return a - b == a - b ? copysign (2, fmax (-(a - b), c == c ? c : -1)) : 0;
}

KERNEL (double, kept_asm_operand)
{
  double t = fmax (-(a - b), c);
  __asm__ volatile ("" :: "X" (t));
  return t < *p;
}

/* The sign is seen only after a trip around the loop.  */
KERNEL (double, seen_in_next_trip)
{
  double last = 1;
  for (int i = 0; i < n; i++)
    {
      p[i] = last;
      last = fmax (-(a - p[i + 8]), c);
    }
  return 0;
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels { target aarch64*-*-* } } } */
