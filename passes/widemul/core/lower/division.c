/* An inline division takes the same time for every dividend, but libgcc's is
   quickest for a small one.  No program may get slower, so that is the case to
   beat.

   Without a wide divide instruction the library takes dozens of instructions
   even then.  With one it is little more than that instruction, which recent
   processors finish early for a small quotient: in less time than two products
   take one after the other.  */

#include "passes/widemul/core/lower/division.h"
#include "passes/widemul/core/lower/reciprocal.h"

struct cost
{
  int instructions, cycles;
};

/* The call and the quickest path behind it, without the divisor's load.  A
   divisor of two limbs is just compared with a small dividend.  */
static const struct cost call_that_divides_by_halves = { 33, 40 },
                         call_that_divides_at_once = { INT16_MAX, 9 },
                         call_that_compares = { 14, 7 },
                         signs_in_call = { 3, 0 };

/* The parts of the inline code, without their constants.  */
static const struct cost shift = { 9, 6 }, fraction = { 7, 12 },
                         sign_of_fraction = { 5, 3 }, reciprocal = { 15, 13 },
                         addend = { 5, 3 }, sign_of_quotient = { 7, 4 },
                         negation = { 2, 2 }, narrow_remainder = { 2, 4 },
                         wide_remainder = { 7, 7 };

enum
{
  IMMEDIATE_BITS = 16
};

/* The instructions that build VALUE from immediates.  */
static int
load_cost (wm_u128 value)
{
  int pieces = 0;
  for (; value; value >>= IMMEDIATE_BITS)
    pieces += (uint16_t)value != 0 && (uint16_t)value != UINT16_MAX;
  return pieces;
}

static void
add_part (struct cost *total, struct cost part, bool is_needed)
{
  total->instructions += is_needed ? part.instructions : 0;
  total->cycles += is_needed ? part.cycles : 0;
}

static struct cost
fraction_cost (const struct wm_division *it)
{
  struct wm_fractions parts = wm_fractions_of (it->magnitude);
  struct cost total = fraction;
  total.instructions += load_cost (parts.of_low) + load_cost (parts.of_high)
                        + load_cost (it->magnitude);
  add_part (&total, sign_of_fraction, it->is_signed);
  if (it->is_signed)
    total.instructions += load_cost (parts.of_sign);
  return total;
}

static struct cost
reciprocal_cost (const struct wm_division *it)
{
  struct wm_reciprocal parts = wm_reciprocal_of (it->magnitude, it->is_signed);
  struct cost total = reciprocal;
  total.instructions += load_cost (parts.multiplier);
  add_part (&total, addend, parts.addend != 0);
  add_part (&total, sign_of_quotient, it->is_signed);
  add_part (&total, negation, it->divisor_is_negative);
  if (it->is_remainder || it->is_paired)
    {
      bool narrow = wm_remainder_fits_limb (it->magnitude, it->is_signed);
      add_part (&total, narrow ? narrow_remainder : wide_remainder, true);
      total.instructions += load_cost (it->magnitude);
    }
  return total;
}

static bool
beats_call (const struct wm_division *it, struct cost cost)
{
  struct cost call = it->magnitude > UINT64_MAX ? call_that_compares
                     : it->has_wide_divide      ? call_that_divides_at_once
                                                : call_that_divides_by_halves;
  add_part (&call, signs_in_call, it->is_signed);
  call.instructions += load_cost (it->magnitude);
  /* Only with a wide divide does one call give both results.  */
  add_part (&call, call, it->is_paired && !it->has_wide_divide);
  return cost.instructions <= call.instructions && cost.cycles <= call.cycles;
}

enum wm_division_method
wm_choose_division (const struct wm_division *it)
{
  bool is_power = (it->magnitude & (it->magnitude - 1)) == 0;
  if (is_power
          ? !it->is_signed || it->magnitude <= INT64_MAX
          : !it->divisor_is_negative && wm_divides_by_digit_sum (it->magnitude))
    return WM_INLINE_ALREADY;
  if (it->for_size)
    return WM_CALL_IS_SMALLER;
  if (is_power)
    return beats_call (it, shift) ? WM_BY_SHIFT : WM_CALL_CAN_BE_FASTER;

  if (it->is_remainder && !it->is_paired
      && it->magnitude <= WM_MAX_FRACTION_DIVISOR
      && beats_call (it, fraction_cost (it)))
    return WM_BY_FRACTION;
  return beats_call (it, reciprocal_cost (it)) ? WM_BY_RECIPROCAL
                                               : WM_CALL_CAN_BE_FASTER;
}
