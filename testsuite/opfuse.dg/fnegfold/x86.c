/* The same pass serves x86-64.  */
/* { dg-do run { target x86_64-*-* cpu:avx2 cpu:fma } } */
/* { dg-options "-O2 -mavx2 -mfma -fno-math-errno -fno-trapping-math -g -fcompare-debug -fplugin-arg-opfuse-dump=fnegfold" } */

#include <immintrin.h>
#include <math.h>
#include "edges.h"

#define V4(name) KERNEL_OF (__m128, float, name)

KERNEL (double, gone_fma) { return fma (-a / b, c, *p); }
KERNEL (double, gone_floor) { return -floor (-a); }
KERNEL (float, gone_less) { return -a < ceilf (-b) ? p[0] : p[1]; }
KERNEL (double, gone_sin) { return c + sin (-a / b); }
V4 (gone_min) { return -_mm_min_ps (-a, -b); }
V4 (gone_estimate) { return -_mm_rcp_ps (-a); }
V4 (gone_blend) { return -_mm_blendv_ps (_mm_floor_ps (-a), _mm_rcp_ps (-b), c); }
V4 (kept_blend_mask) { return _mm_blendv_ps (a, b, -c); }

KERNEL (double, hoisted_invariant)
{
  for (int i = 0; i < n; i++)
    p[2 * i] = -p[2 * i] / a;
  return b;
}

/* The shared negation clobbers the flags, so it goes before the first test.  */
KERNEL (double, fewer_before_branch)
{
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    if (__builtin_expect ((n * 11 & 1 << i) != 0, 1))
      p[2 * i] = -p[2 * i] / a, b /= a;
  return b;
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels } } */
/* { dg-final { scan-dump-not fnegfold {\(neg:DF.*\n(?: .*\n)*\(jump_insn} } } */
