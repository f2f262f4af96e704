/* Scalar loads are merged only where one vector load reads the same.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug" } */

#include <arm_neon.h>
#include <stdio.h>

#define KERNEL(name, qualifier, between, last)                                 \
  __attribute__ ((noipa)) float32x4_t name (float32x4_t a, float32x4_t b,      \
                                            qualifier float *p,                \
                                            float32x4_t *v, float *s)          \
  {                                                                            \
    a = vfmaq_n_f32 (a, b, p[2]);                                              \
    a = vfmaq_n_f32 (a, b, p[0]);                                              \
    between;                                                                   \
    a = vfmaq_n_f32 (a, b, p[1]);                                              \
    return vfmaq_n_f32 (a, b, last);                                           \
  }

__attribute__ ((noipa)) void
scale (float32x4_t *v)
{
  *v *= 3;
}

KERNEL (merged, , , p[3])
KERNEL (gap, , , p[4])
KERNEL (store_between, , *v = a, p[3])
KERNEL (call_between, , scale (v), p[3])
KERNEL (volatile_loads, volatile, , p[3])
KERNEL (other_base, , , s[3])
KERNEL (narrow_store, , , (*s = p[3]))

int
main (void)
{
  __typeof__ (merged) *kernels[]
      = { merged, gap, store_between, call_between, other_base, narrow_store };
  for (int i = 0; i < 6; i++)
    {
      float32x4_t data[2] = { { 1, 2, 3, 4 }, { 5, 6, 7, 8 } };
      float32x4_t r = kernels[i] (data[1], data[1], (float *)data, data, (float *)data + (i == 4));
      printf ("%g %g\n", r[0], r[3]);
    }
}

/* { dg-final { scan-function-times merged {\tld} 1 } } */
/* { dg-final { functions-unchanged {volatile_loads narrow_store} } } */
/* { dg-final { same-output-as-stock } } */
