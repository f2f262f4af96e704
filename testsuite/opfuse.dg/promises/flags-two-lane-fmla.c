/* A scalar fused multiply-add takes an infinite factor from a lane.  That is exact and must raise no exception:
   no other lane may be computed.  */
/* { dg-do run { target aarch64*-*-* } } */

#include <arm_neon.h>
#include <fenv.h>
#include <math.h>
#include <stdio.h>

__attribute__ ((noipa)) double
step (double sum, double x, float64x2_t v)
{
  return fma (-v[1], floor (-x), sum);
}

int
main (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  double r = step (1, 2, (float64x2_t) { 3, INFINITY });
  printf ("%a, flags %#x\n", r, fetestexcept (FE_ALL_EXCEPT));
}

/* { dg-final { same-output-as-stock } } */
