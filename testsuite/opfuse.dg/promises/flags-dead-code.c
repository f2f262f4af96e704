/* Nothing reads the results here, but GCC leaves the first comparison, which raises "invalid".  */
/* { dg-do run } */

#include <fenv.h>
#include <stdio.h>

__attribute__ ((noipa)) double
kernel (double x, const double *fallback)
{
  double first = x <= 0 ? -x : -0.0, other = *fallback;
  double whole = __builtin_fabs (first) < 1e9 ? (double) (int) -first : other;
  double ratio = whole / -whole, cosine = __builtin_cos (-x);
  double chosen = ratio == ratio && __builtin_signbit (ratio) ? cosine : x;
  double unread = __builtin_sqrt (__builtin_fabs (-chosen));
  (void) unread;
  return x;
}

int
main (void)
{
  double fallback = 2;
  feclearexcept (FE_ALL_EXCEPT);
  kernel (__builtin_nan (""), &fallback);
  printf ("%d\n", fetestexcept (FE_INVALID) != 0);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-unchanged kernel { target aarch64*-*-* gcc<13 } } } */
