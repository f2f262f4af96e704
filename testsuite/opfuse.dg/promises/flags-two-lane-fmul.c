/* Only a negation keeps GCC from multiplying by a lane, which it would do in
   both lanes.  Here the other would multiply infinity by zero.  */
/* { dg-do run { target aarch64*-*-* } } */

#include <arm_neon.h>
#include <fenv.h>
#include <math.h>
#include <stdio.h>

__attribute__ ((noipa)) double
scale (double x, float64x2_t v)
{
  return -v[1] * floor (-x);
}

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  double r = scale (2, (float64x2_t) { 3, INFINITY });
  printf ("%a, flags %#x\n", r, fetestexcept (FE_ALL_EXCEPT));
}

/* { dg-final { same-output-as-stock } } */
