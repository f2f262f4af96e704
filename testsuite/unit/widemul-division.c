/* A division is inline only if that beats libgcc for a small dividend too.  */

#include "passes/widemul/core/lower/division.h"
#include "passes/widemul/core/lower/reciprocal.h"
#include "testsuite/unit/unit.h"

enum
{
  SIGNED = 1,
  REMAINDER = 2,
  PAIRED = 4,
  NEGATIVE = 8,
  FOR_SIZE = 16,
  WIDE_DIVIDE = 32
};

static const wm_u128 prime = 1000000007, ten_to_19 = 10000000000000000000U,
                     two_to_70 = (wm_u128)1 << 70;

static enum wm_division_method
method (wm_u128 magnitude, int traits)
{
  return wm_choose_division (
      &(struct wm_division){ .magnitude = magnitude,
                             .is_signed = traits & SIGNED,
                             .divisor_is_negative = traits & NEGATIVE,
                             .is_remainder = traits & REMAINDER,
                             .is_paired = traits & PAIRED,
                             .for_size = traits & FOR_SIZE,
                             .has_wide_divide = traits & WIDE_DIVIDE });
}

static void
test_what_gcc_inlines (void)
{
  CHECK (method (1, SIGNED) == WM_INLINE_ALREADY);
  CHECK (method (10, REMAINDER) == WM_INLINE_ALREADY);
  CHECK (method (two_to_70, 0) == WM_INLINE_ALREADY);
  CHECK (method (8, SIGNED | NEGATIVE) == WM_INLINE_ALREADY);
  CHECK (method (10, SIGNED | NEGATIVE) == WM_BY_RECIPROCAL);
}

static void
test_without_wide_divide (void)
{
  for (int sign = 0; sign <= SIGNED; sign++)
    {
      CHECK (method (prime, sign) == WM_BY_RECIPROCAL);
      CHECK (method (ten_to_19, sign) == WM_BY_RECIPROCAL);
      CHECK (method (prime, sign | REMAINDER) == WM_BY_FRACTION);
      CHECK (method (prime, sign | REMAINDER | PAIRED) == WM_BY_RECIPROCAL);
      CHECK (method (WM_MAX_FRACTION_DIVISOR + 1, sign | REMAINDER)
             != WM_BY_FRACTION);
    }
  CHECK (method (ten_to_19, REMAINDER) == WM_BY_RECIPROCAL);
  /* This remainder needs two limbs, which pays only beside its quotient.  */
  CHECK (method (ten_to_19, SIGNED | REMAINDER) == WM_CALL_CAN_BE_FASTER);
  CHECK (method (ten_to_19, SIGNED | REMAINDER | PAIRED) == WM_BY_RECIPROCAL);
}

static void
test_calls_that_stay (void)
{
  for (int traits = 0; traits <= (SIGNED | REMAINDER | PAIRED); traits++)
    {
      CHECK (method (prime, traits | WIDE_DIVIDE) == WM_CALL_CAN_BE_FASTER);
      CHECK (method (two_to_70 + 7, traits) == WM_CALL_CAN_BE_FASTER);
      CHECK (method (prime, traits | FOR_SIZE) == WM_CALL_IS_SMALLER);
    }
  CHECK (method (two_to_70, SIGNED | FOR_SIZE) == WM_CALL_IS_SMALLER);
}

static void
test_shifts (void)
{
  CHECK (method (two_to_70, SIGNED) == WM_BY_SHIFT);
  CHECK (method (two_to_70, SIGNED | REMAINDER | WIDE_DIVIDE) == WM_BY_SHIFT);
}

int
main (void)
{
  RUN (test_what_gcc_inlines);
  RUN (test_without_wide_divide);
  RUN (test_calls_that_stay);
  RUN (test_shifts);
  return unit_status ();
}
