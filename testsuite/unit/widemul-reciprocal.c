/* Reciprocals give the exact quotient, above all beside multiples.  */

#include "passes/widemul/reciprocal.h"
#include "testsuite/unit/widemul-exact.h"

enum
{
  DIVISORS = 20000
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
      struct wm_reciprocal reciprocal = wm_reciprocal_of (divisor);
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
  RUN (test_digit_sums);
  return unit_status ();
}
