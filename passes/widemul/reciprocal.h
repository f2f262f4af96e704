/* Division of a 128-bit number by a constant, as a multiplication.  */

#ifndef WIDEMUL_RECIPROCAL_H
#define WIDEMUL_RECIPROCAL_H

#include "passes/widemul/source.h"

#ifdef __cplusplus
extern "C"
{
#endif

  /* n / d is (n * multiplier + addend) >> (128 + shift), for every unsigned n.
   */
  struct wm_reciprocal
  {
    wm_u128 multiplier, addend;
    int shift;
  };

  /* DIVISOR must not be zero or a power of two.  */
  struct wm_reciprocal wm_reciprocal_of (wm_u128 divisor);

  /* Whether 2^k is 1 modulo DIVISOR's odd part, for some k from 32 to 64.  GCC
     then divides inline already, by adding up k-bit digits.  */
  bool wm_divides_by_digit_sum (wm_u128 divisor);

#ifdef __cplusplus
}
#endif

#endif
