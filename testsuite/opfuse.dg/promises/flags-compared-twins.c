/* Without the negations, GCC would see that each side is the same.  */
/* { dg-do run { target aarch64*-*-* } } */

#include <arm_neon.h>
#include <fenv.h>
#include <stdio.h>

__attribute__ ((noipa)) float64x2_t
choose (double x, float64x2_t other)
{
  float64x2_t both = { x, x };
  return -vbslq_f64 (vcagtq_f64 (-both, both), other, -both);
}

/* The factors become one constant.  */
__attribute__ ((noipa)) float64x2_t
choose_by_products (float64x2_t x, float64x2_t other)
{
  float64x2_t flipped = (float64x2_t) ((uint64x2_t) x ^ (uint64x2_t) -(float64x2_t){ 0 });
  return -vbslq_f64 ((uint64x2_t) (flipped * -3.0 > x * 3.0), other, -x);
}

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  choose (__builtin_nan (""), vdupq_n_f64 (1));
  printf ("%x\n", fetestexcept (FE_ALL_EXCEPT));
  feclearexcept (FE_ALL_EXCEPT);
  choose_by_products (vdupq_n_f64 (__builtin_nan ("")), vdupq_n_f64 (1));
  printf ("%x\n", fetestexcept (FE_ALL_EXCEPT));
}

/* { dg-final { same-output-as-stock } } */
