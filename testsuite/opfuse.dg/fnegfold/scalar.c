/* Each scalar operation passes a sign on, with signed zeros kept.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-math-errno -g -fcompare-debug" } */

#include <math.h>
#include "edges.h"

KERNEL (double, gone_divide) { return -(a * b / c); }
KERNEL (float, gone_reciprocal) { return -(1 / a); }
KERNEL (double, gone_divisors) { p[1] = -a / (b * c); return -b / (b * c); }
KERNEL (float, gone_add) { float t = -a / b; *p = t * t; return c + t; }
KERNEL (double, gone_fma) { return fma (-a / b, c, *p); }
KERNEL (double, gone_fma_addend) { return fma (*p, c, -a / b); }

KERNEL (double, gone_min) { return -fmin (a * b, 3); }
KERNEL (float, gone_max) { return -fmaxf (a * b, b * c); }
KERNEL (float, gone_clamp) { return -fminf (fmaxf (a * b, -4), 6); }

KERNEL (double, gone_widen) { return -(double) ((float) a * (float) b); }
KERNEL (float, gone_narrow) { return -(float) rint (a * 0.3); }

KERNEL (double, gone_trunc) { return -trunc (a * b); }
KERNEL (float, gone_round) { return -roundf (a * b); }
KERNEL (double, gone_roundeven) { return -__builtin_roundeven (a * b); }
KERNEL (double, gone_rint) { return -rint (a * b); }
KERNEL (float, gone_nearbyint) { return -nearbyintf (a * b); }
KERNEL (double, gone_floor) { return -floor (a * b); }
KERNEL (float, gone_ceil) { return -ceilf (-a); }

KERNEL (double, gone_sin) { return -sin (a * b); }
KERNEL (float, gone_tanh) { return -tanhf (a * b); }
KERNEL (double, gone_atan_of_cbrt) { return -atan (cbrt (a * b) / c); }
KERNEL (float, gone_cos) { float t = -a / b; *p = t * c; return cosf (t) + 1; }
KERNEL (double, kept_exp) { return -exp (a * b); }
KERNEL (double, kept_atan2) { return -atan2 (a * b, c); }
KERNEL (double, kept_sqrt) { return -sqrt (a * b); }

KERNEL (double, gone_less) { return -a < b * c; }
KERNEL (double, gone_not_less) { return !(-a < b * c); }
KERNEL (float, gone_equal) { return -a == b * c; }
KERNEL (float, gone_both) { return (-a < b * c) & (b > 1); }
KERNEL (double, gone_zero_test)
{
  double t = -a / b;
  *p = t * c;
  return t > 0 ? b : c;
}
KERNEL (double, gone_select) { return (a < b ? -a : -b) * c + *p; }

/* The inverse of a matrix holds its determinant in both signs.  */
KERNEL (double, fewer_shared)
{
  p[0] = -a / c;
  p[2] = -b / c;
  p[4] = -p[5] / c;
  return a / c;
}

KERNEL (double, hoisted_invariant)
{
  for (int i = 0; i < n; i++)
    p[2 * i] = -p[2 * i] / a;
  return a;
}

KERNEL (double, hoisted_reduction)
{
  double greatest = -INFINITY;
  for (int i = 0; i < n; i++)
    greatest = fmax (greatest, -p[i]);
  return greatest;
}

/* The divisor comes from a phi, and is needed in both signs.  */
KERNEL (double, hoisted_phi)
{
  if (b > 0)
    a = p[9] / c;
  for (int i = 0; i < n; i++)
    p[2 * i] = -p[2 * i] / a, p[2 * i + 1] /= a + i;
  return a;
}

/* PRE computes X and -X in each arm.  */
KERNEL (double, gone_opposite_phis)
{
  double x = c == 0 ? 2 : a * (1 / c);
  p[0] = -x;
  return x * b;
}

/* The zeros of these arms are equal, not opposite.  */
KERNEL (double, equal_phis)
{
  double x = 0, y = 0;
  if (c != 0)
    x = a * (1 / c), y = -x;
  p[0] = y;
  return x * b;
}

/* The negation is that of the previous trip's value.  */
KERNEL (double, stale_negation)
{
  double x = a, last = b, sum = 0;
  for (int i = 0; i < n; i++)
    {
      double next = -x;
      x = p[i] * x;
      sum = sum * 0.5 + last / (x * c) + next / (x * b);
      last = next;
    }
  return sum;
}

/* The flags of the comparison with zero are read in a second block.  */
KERNEL (double, flags_live_out)
{
  double t = -a / b;
  if (t > 0)
    p[0] = c * t;
  else if (t < 0)
    p[1] = b * t;
  return c * t;
}

/* An asm must get the value that it asks for.  */
KERNEL (double, asm_operand)
{
  double t = -a;
#ifdef __aarch64__
  __asm__ ("fmov %d0, %d1" : "=w" (*p) : "w" (t));
#else
  __asm__ ("movapd %1, %0" : "=x" (*p) : "x" (t));
#endif
  return t * c;
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels { target aarch64*-*-* } } } */
