/* As flags-overwritten-store.c, for stores whose size is not known.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-additional-options "-march=armv8.2-a+sve" } */

#include <arm_sve.h>
#include <fenv.h>
#include <stdio.h>

#define KERNEL(name, store) \
  __attribute__ ((noipa)) void name (float *q, const float *p, int i, float y) \
  { \
    unsigned j = (unsigned) i << 2; \
    float a = p[0], b = p[1], *z = q - j; \
    z[j + 3] = 1 / y; \
    z[j + 70] = z[j + 74] = a; \
    z[j + 72] = z[j + 76] = b; \
    store; \
  }

KERNEL (assigned, *(svfloat32_t *) q = svdup_f32 (b))
KERNEL (by_an_intrinsic, svst1 (svptrue_b32 (), q, svdup_f32 (b)))

int
main (void)
{
  static float q[80], p[2] = { 1, 2 };
  for (int k = 0; k < 2; k++)
    {
      feclearexcept (FE_ALL_EXCEPT);
      (k ? by_an_intrinsic : assigned) (q, p, 3, 0);
      printf ("%d: %x\n", k, fetestexcept (FE_ALL_EXCEPT));
    }
}

/* { dg-final { same-output-as-stock } } */
