/* Reciprocals give the exact quotient, and fractions the exact remainder, above
   all beside multiples.  */

#include "passes/widemul/core/lower/reciprocal.h"
#include "testsuite/unit/widemul-exact.h"

enum
{
  DIVISORS = 20000,
  SIGNED_DIVIDENDS = 18
};

static wm_u128
random_wide (void)
{
  wm_u128 bits = (wm_u128)edge_limb () << 64 | edge_limb ();
  return bits >> unit_random_below (WM_WIDE_BITS);
}

static wm_u128
apply (struct wm_reciprocal reciprocal, wm_u128 dividend, mpz_t result,
       mpz_t operand)
{
  set_bits (result, dividend, U128);
  set_bits (operand, reciprocal.multiplier, U128);
  mpz_mul (result, result, operand);
  set_bits (operand, reciprocal.addend, U128);
  mpz_add (result, result, operand);
  mpz_fdiv_q_2exp (result, result, WM_WIDE_BITS + reciprocal.shift);
  return get_bits (result);
}

static void
test_quotients (void)
{
  mpz_t result, operand;
  mpz_inits (result, operand, NULL);
  for (int i = 0; i < DIVISORS; i++)
    {
      wm_u128 divisor = random_wide (), top = ~(wm_u128)0;
      if ((divisor & (divisor - 1)) == 0)
        continue;
      struct wm_reciprocal reciprocal = wm_reciprocal_of (divisor, false);
      const wm_u128 multiples[] = { 0, divisor, top - top % divisor,
                                    random_wide () / divisor * divisor };
      for (int j = 0; j < 4 * 3; j++)
        {
          wm_u128 dividend = multiples[j / 3] + j % 3 - 1;
          CHECK (apply (reciprocal, dividend, result, operand)
                 == dividend / divisor);
        }
    }
  mpz_clears (result, operand, NULL);
}

/* Numbers around multiples, and at both ends of the range.  */
static wm_i128
signed_dividend (wm_i128 divisor, int j)
{
  wm_i128 most = (wm_i128)(~(wm_u128)0 >> 1);
  const wm_i128 near[] = { -most - 1,
                           -most / divisor * divisor,
                           0,
                           (wm_i128)random_wide () / divisor * divisor,
                           -(wm_i128)(random_wide () >> 1) / divisor * divisor,
                           most / divisor * divisor };
  return (wm_i128)((wm_u128)near[j / 3] + j % 3 - 1);
}

static void
test_signed_quotients (void)
{
  mpz_t result, operand;
  mpz_inits (result, operand, NULL);
  for (int i = 0; i < DIVISORS; i++)
    {
      wm_u128 divisor = random_wide () >> 1;
      if ((divisor & (divisor - 1)) == 0)
        continue;
      struct wm_reciprocal reciprocal = wm_reciprocal_of (divisor, true);
      CHECK (!reciprocal.addend);
      for (int j = 0; j < SIGNED_DIVIDENDS; j++)
        {
          wm_i128 dividend = signed_dividend ((wm_i128)divisor, j);
          wm_u128 high
              = apply ((struct wm_reciprocal){ reciprocal.multiplier, 0, 0 },
                       dividend, result, operand)
                - (dividend < 0 ? reciprocal.multiplier : 0);
          CHECK (((wm_i128)high >> reciprocal.shift) + (dividend < 0)
                 == dividend / (wm_i128)divisor);
        }
    }
  mpz_clears (result, operand, NULL);
}

static int64_t
by_fractions (wm_u128 dividend, bool is_negative, uint64_t divisor)
{
  struct wm_fractions it = wm_fractions_of (divisor);
  uint64_t fraction = ((uint64_t)dividend * it.of_low >> 64)
                      + ((dividend >> 64) * it.of_high >> 64)
                      + (is_negative ? it.of_sign : 0) + WM_FRACTION_ERROR;
  return (int64_t)((wm_u128)fraction * divisor >> 64)
         - (is_negative ? (int64_t)divisor - 1 : 0);
}

static void
test_fractions (void)
{
  for (int i = 0; i < DIVISORS; i++)
    {
      uint64_t below = random_wide () % (WM_MAX_FRACTION_DIVISOR - 1);
      int64_t divisor
          = (int64_t)(i % 2 ? 2 + below : WM_MAX_FRACTION_DIVISOR - below);
      for (int j = 0; j < SIGNED_DIVIDENDS; j++)
        {
          wm_i128 dividend = signed_dividend (divisor, j);
          CHECK (by_fractions (dividend, dividend < 0, divisor)
                 == dividend % divisor);
          wm_u128 bits = dividend, beside = bits - bits % divisor - j % 2;
          CHECK (by_fractions (beside, false, divisor)
                 == (int64_t)(beside % divisor));
        }
    }
}

static void
test_digit_sums (void)
{
  CHECK (wm_divides_by_digit_sum (10));
  CHECK (wm_divides_by_digit_sum (7));
  CHECK (!wm_divides_by_digit_sum (1000));
  CHECK (!wm_divides_by_digit_sum (UINT64_MAX));
}

int
main (void)
{
  RUN (test_quotients);
  RUN (test_signed_quotients);
  RUN (test_fractions);
  RUN (test_digit_sums);
  return unit_status ();
}
