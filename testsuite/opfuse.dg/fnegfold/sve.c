/* SVE, from loops and from intrinsics.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O3 -march=armv8.2-a+sve -fno-math-errno -g -fcompare-debug" } */

#include <arm_sve.h>
#include "edges.h"

typedef float v4f __attribute__ ((vector_size (16)));

/* Computes EXPR from vectors X, Y and Z, and keeps its first four lanes.  */
#define SVE(name, expr)                                                       \
  KERNEL_OF (v4f, float, name)                                                \
  {                                                                           \
    svbool_t all = svptrue_b32 (), some = svwhilelt_b32 (0, n);               \
    p[0] = a, p[1] = b, p[2] = c;                                             \
    __asm__ ("" ::: "memory");                                                \
    float *f = (float *) p;                                                   \
    svfloat32_t x = svld1rq (all, f), y = svld1rq (all, f + 4);               \
    svfloat32_t z = svld1rq (all, f + 8);                                     \
    svst1 (svptrue_pat_b32 (SV_VL4), f, expr);                                \
    return p[3];                                                              \
  }
#define NEG(v) svneg_x (all, v)

SVE (gone_multiply, NEG (svmul_x (all, NEG (x), y)))
SVE (gone_divide, svadd_x (all, z, svdiv_x (all, NEG (x), y)))
SVE (gone_factor, svmla_x (all, z, NEG (x), y))
SVE (gone_addend, svmls_x (all, NEG (z), x, y))
SVE (gone_max, NEG (svmaxnm_x (all, NEG (x), svdup_f32 (2))))
SVE (gone_floor, NEG (svrintm_x (all, NEG (x))))
SVE (gone_rint, NEG (svrintx_x (all, svrev (NEG (x)))))
SVE (gone_select, NEG (svsel (some, NEG (x), NEG (y))))
SVE (gone_compare, svsel (svcmplt (all, NEG (x), 0), y, z))

SVE (kept_sum, NEG (svsub_x (all, x, y)))
SVE (kept_merging, svmul_x (all, svneg_m (x, some, x), y))
SVE (kept_zeroing, NEG (svmul_z (some, x, y)))
/* The odd lanes are +0 in either sign.  */
SVE (fewer_padded, NEG (svcvt_f32_x (all, NEG (svcvt_f64_x (all, NEG (x))))))

#if __GNUC__ < 14 /* Later releases keep the inactive lanes of the product.  */
#if __GNUC__ == 13 /* There the negation stays in the loop.  */
#define hoisted_loop only_run_loop
#endif
KERNEL (float, hoisted_loop)
{
  for (int i = 0; i < 7 * n; i++)
    p[i] = -(p[i] * a);
  return b;
}
#endif

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels } } */
