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

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  choose (__builtin_nan (""), vdupq_n_f64 (1));
  printf ("%x\n", fetestexcept (FE_ALL_EXCEPT));
}

/* { dg-final { same-output-as-stock } } */
