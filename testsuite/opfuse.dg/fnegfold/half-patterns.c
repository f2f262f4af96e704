/* Signs pass through the instructions that md/ adds for half precision.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O2 -march=armv8.2-a+fp16 -ffp-contract=fast -fno-math-errno" } */

#include <arm_neon.h>
#include "edges.h"

typedef _Float16 half;

/* Neither pass removes these alone.  */
KERNEL (half, gone_new_fnmul) { return -__builtin_fmaxf16 (a * b, 3); }
KERNEL (half, gone_new_fnmsub) { return __builtin_fmaf16 (*p, c, -a / b); }
KERNEL (half, gone_old_fnmul) { return -__builtin_floorf16 (-(a * b)); }

KERNEL_OF (float16x8_t, half, gone_by_element)
{
  float16x8_t v = vrndq_f16 (vnegq_f16 (b));
  return vfmaq_laneq_f16 (c, a, v, 3);
}

/* An asm could be moved above the test, and overflow there.  */
KERNEL (half, kept_conditional)
{
  if (n)
    *p = -__builtin_fmaxf16 (a * b, 3);
  return c;
}

/* The same text from the user means nothing.  */
KERNEL (half, kept_users_asm)
{
  half product;
  __asm__ ("fnmul\t%h0, %h1, %h2" : "=w" (product) : "w" (a), "w" (b));
  return -product;
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels } } */
