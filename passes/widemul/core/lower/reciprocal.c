/* Reciprocals of 128-bit constants.

   Let 2^s < d < 2^(s+1), and 2^(128+s) = m * d + r.  Then m + 1 fits 128 bits,
   and either r or d - r is below 2^s.

   If d - r is, n * (m + 1) / 2^(128+s) exceeds n / d by less than 1 / d, which
   cannot reach the next integer.  If r is, (n + 1) * m / 2^(128+s) falls short
   of (n + 1) / d by more than 0 and less than 1 / d, so it too rounds down to
   the quotient.

   A signed n has one bit less, so m + 1 always errs by less than 1 / d.  For a
   negative n it falls short, and rounds down to the quotient less 1.  */

#include "passes/widemul/core/lower/reciprocal.h"

/* *REMAINDER, which is below DIVISOR, times 2^128 over DIVISOR.  */
static wm_u128
long_division (wm_u128 *remainder, wm_u128 divisor)
{
  wm_u128 quotient = 0;
  for (int i = 0; i < WM_WIDE_BITS; i++)
    {
      bool fits = *remainder >= divisor - *remainder;
      *remainder = 2 * *remainder - (fits ? divisor : 0);
      quotient = 2 * quotient + fits;
    }
  return quotient;
}

struct wm_reciprocal
wm_reciprocal_of (wm_u128 divisor, bool is_signed)
{
  int shift = 0;
  while (divisor >> shift > 1)
    shift++;

  wm_u128 remainder = (wm_u128)1 << shift,
          quotient = long_division (&remainder, divisor);
  if (is_signed || (divisor - remainder) >> shift == 0)
    return (struct wm_reciprocal){ quotient + 1, 0, shift };
  return (struct wm_reciprocal){ quotient, quotient, shift };
}

/* The fractions are those of 1 / d and 2^64 / d, rounded down.  Each product
   loses less than 1 by that, and less than 1 by its shift; of_sign loses less
   than 1.  So the sum exceeds the exact fraction by at most WM_FRACTION_ERROR,
   which is less than the 2^64 / d between those of two remainders.

   The limbs of a negative n stand for n + 2^128, and its remainder is that of
   n - 1, rounding down, less d - 1.  So of_sign stands for -2^128 - 1.  */
struct wm_fractions
wm_fractions_of (uint64_t divisor)
{
  struct wm_fractions result;
  wm_u128 rest = ((wm_u128)1 << WM_LIMB_BITS) % divisor;
  result.of_high = long_division (&rest, divisor);
  rest = 1;
  result.of_low = long_division (&rest, divisor);
  result.of_sign = ((divisor - 1 - rest) << WM_LIMB_BITS) / divisor;
  return result;
}

bool
wm_remainder_fits_limb (wm_u128 divisor, bool is_signed)
{
  return divisor <= (is_signed ? (wm_u128)INT64_MAX : UINT64_MAX);
}

bool
wm_divides_by_digit_sum (wm_u128 divisor)
{
  if (divisor > INT64_MAX)
    return false;
  while (divisor % 2 == 0)
    divisor /= 2;
  for (int bits = WM_LIMB_BITS / 2; bits <= WM_LIMB_BITS; bits++)
    if (((wm_u128)1 << bits) % divisor == 1)
      return true;
  return false;
}
