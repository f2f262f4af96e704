/* Division of a 128-bit number by a constant, as a multiplication.  */

#ifndef WIDEMUL_RECIPROCAL_H
#define WIDEMUL_RECIPROCAL_H

#include "passes/widemul/core/source.h"

#ifdef __cplusplus
extern "C"
{
#endif

  /* n / d is (n * multiplier + addend) >> (128 + shift), for every unsigned n.
     For a signed n there is no addend, and 1 is added if n is negative.  */
  struct wm_reciprocal
  {
    wm_u128 multiplier, addend;
    int shift;
  };

  /* DIVISOR must not be zero or a power of two.  */
  struct wm_reciprocal wm_reciprocal_of (wm_u128 divisor, bool is_signed);

  /* The fractional part of n / d, as a multiple of 2^-64, is a little below

       (low * of_low >> 64) + (high * of_high >> 64) + WM_FRACTION_ERROR

     modulo 2^64, where low and high are n's limbs.  The high half of that times
     d is the remainder.  If n is negative, of_sign is one more term, and d - 1
     is subtracted from the result.  */
  struct wm_fractions
  {
    wm_u128 of_low, of_high;
    uint64_t of_sign;
  };

#define WM_FRACTION_ERROR 5
#define WM_MAX_FRACTION_DIVISOR (UINT64_MAX / (WM_FRACTION_ERROR + 1))

  /* DIVISOR is from 2 to WM_MAX_FRACTION_DIVISOR.  */
  struct wm_fractions wm_fractions_of (uint64_t divisor);

  /* Whether a limb, of the same signedness, holds every remainder.  */
  bool wm_remainder_fits_limb (wm_u128 divisor, bool is_signed);

  /* Whether 2^k is 1 modulo DIVISOR's odd part, for some k from 32 to 64.  GCC
     then divides inline already, by adding up k-bit digits.  */
  bool wm_divides_by_digit_sum (wm_u128 divisor);

#ifdef __cplusplus
}
#endif

#endif
