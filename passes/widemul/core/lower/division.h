/* The choice of how to divide a 128-bit number by a constant.  */

#ifndef WIDEMUL_DIVISION_H
#define WIDEMUL_DIVISION_H

#include "passes/widemul/core/source.h"

#ifdef __cplusplus
extern "C"
{
#endif

  struct wm_division
  {
    wm_u128 magnitude; /* Of the divisor; not 0.  */
    bool is_signed, divisor_is_negative, is_remainder;
    bool is_paired; /* A quotient and a remainder share their work.  */
    bool for_size;
    bool has_wide_divide; /* An instruction divides two limbs by one.  */
  };

  enum wm_division_method
  {
    WM_INLINE_ALREADY,
    WM_CALL_IS_SMALLER,
    WM_CALL_CAN_BE_FASTER,
    WM_BY_SHIFT,      /* Signed, by a power of two.  */
    WM_BY_RECIPROCAL, /* See reciprocal.h.  */
    WM_BY_FRACTION
  };

  enum wm_division_method wm_choose_division (const struct wm_division *);

#ifdef __cplusplus
}
#endif

#endif
