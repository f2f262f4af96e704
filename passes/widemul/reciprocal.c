/* Reciprocals of 128-bit constants.

   Let 2^s < d < 2^(s+1), and 2^(128+s) = m * d + r.  Then m + 1 fits 128 bits,
   and either r or d - r is below 2^s.

   If d - r is, n * (m + 1) / 2^(128+s) exceeds n / d by less than 1 / d, which
   cannot reach the next integer.  If r is, (n + 1) * m / 2^(128+s) falls short
   of (n + 1) / d by more than 0 and less than 1 / d, so it too rounds down to
   the quotient.  */

#include "passes/widemul/reciprocal.h"

struct wm_reciprocal
wm_reciprocal_of (wm_u128 divisor)
{
  int shift = 0;
  while (divisor >> shift > 1)
    shift++;

  /* Long division, a bit at a time.  */
  wm_u128 quotient = 0, remainder = (wm_u128)1 << shift;
  for (int i = 0; i < WM_WIDE_BITS; i++)
    {
      bool fits = remainder >= divisor - remainder;
      remainder = 2 * remainder - (fits ? divisor : 0);
      quotient = 2 * quotient + fits;
    }
  if ((divisor - remainder) >> shift == 0)
    return (struct wm_reciprocal){ quotient + 1, 0, shift };
  return (struct wm_reciprocal){ quotient, quotient, shift };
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
