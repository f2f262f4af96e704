/* Half precision.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O2 -march=armv8.2-a+fp16 -ffp-contract=fast -fno-math-errno" } */

#include <arm_neon.h>
#include "edges.h"

typedef _Float16 half;

KERNEL (half, gone_floor) { return -__builtin_floorf16 (-a); }
KERNEL (half, gone_max) { return -__builtin_fmaxf16 (3 / a, -b); }
KERNEL (half, gone_fma) { return __builtin_fmaf16 (-a / b, c, *p); }
KERNEL (half, gone_narrow) { return -(half) ((float) a * 0.3f); }

KERNEL_OF (float16x8_t, half, gone_vector)
{
  return vfmaq_f16 (c, b, vrndpq_f16 (vnegq_f16 (a)));
}

KERNEL_OF (float16x8_t, half, hoisted_vector)
{
  for (int i = 0; i < n; i++)
    p[i] = vnegq_f16 (vmulq_f16 (p[i], a));
  return b;
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels } } */
