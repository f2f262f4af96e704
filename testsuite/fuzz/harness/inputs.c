/* Inputs.  Uniform ones would almost never ripple a carry, wrap an index or
   cancel to a zero.  */

#include "testsuite/fuzz/harness/harness.h"
#include <float.h>
#include <math.h>
#include <string.h>

u64
edge_value (int bits)
{
  u64 ones = -1ul >> (64 - bits), top = ones / 2 + 1, half = 1ul << bits / 2;
  const u64 edges[] = { 0,        0,       1,        2,
                        ones,     ones,    ones,     ones - 1,
                        top,      top - 1, top + 1,  half,
                        half - 1, -half,   half / 2, -half / 2 - 1 };
  return (one_in (4) ? random_word () : ONE_OF (edges)) & ones;
}

s64
edge_index (bool tame)
{
  static const s64 limits[]
      = { 0,        0,           1l << 7,  1l << 8,   1l << 15,
          1l << 16, 1l << 29,    1l << 30, 1l << 31,  1l << 31,
          1l << 31, -(1l << 31), 1l << 32, 0x55555555 };
  if (tame || one_in (3))
    return few (24) - 1;
  s64 distance = few (one_in (2) ? 4 : 40);
  return ONE_OF (limits) + (one_in (3) ? distance - 1 : -distance);
}

/* The bits of a float.  NaNs are quiet: GCC keeps no others by default.  */
static u64
edge_float (int bits, int fraction_bits, int wild_odds)
{
  u64 unit = 1ul << fraction_bits, sign = 1ul << (bits - 1);
  u64 infinity = sign - unit, one = (infinity >> 1) & ~(unit - 1);
  u64 ordinary = one - 2 * unit + random_word () % (5 * unit);
  const u64 tame[]
      = { 0,       one,      one,     one + unit, one - unit, one + unit / 2,
          one + 1, ordinary, ordinary };
  const u64 wild[] = { infinity, infinity | unit / 2, infinity - 1, 1, unit };
  u64 magnitude = one_in (wild_odds) ? ONE_OF (wild) : ONE_OF (tame);
  return one_in (2) ? magnitude | sign : magnitude;
}

void
fill_inputs (struct inputs *in, int wild_odds)
{
  for (int i = 0; i < INPUT_LENGTH; i++)
    {
      in->u64s[i] = edge_value (64);
      in->u32s[i] = edge_value (32);
      in->u16s[i] = edge_value (16);
      in->u8s[i] = edge_value (8);
      u64 wide = edge_float (64, 52, wild_odds);
      u32 single = edge_float (32, 23, wild_odds);
      memcpy (&in->f64s[i], &wide, sizeof wide);
      memcpy (&in->f32s[i], &single, sizeof single);
      in->f16s[i] = edge_float (16, 10, wild_odds);
    }
}

static f64
palette_value (enum palette palette, bool is_single)
{
  f64 sign = one_in (palette == ORDINARY ? 2 : 4) ? -1 : 1;
  if (palette == ORDINARY)
    return sign * ldexp (random_word (), -62 - below (3));
  /* A step up from here is inexact, and a step down is not.  */
  f64 last_exact = is_single ? 2 / FLT_EPSILON : 2 / DBL_EPSILON;
  const f64 extremes[] = { INFINITY, INFINITY, is_single ? FLT_MAX : DBL_MAX,
                           is_single ? FLT_MIN : DBL_MIN };
  if (palette == EXTREME && one_in (3))
    return sign * ONE_OF (extremes);
  return sign * (one_in (8) ? last_exact : below (6));
}

u64
palette_float (enum palette palette, int bytes)
{
  f64 wide = palette_value (palette, bytes == sizeof (f32));
  f32 single = wide;
  u64 bits = 0;
  memcpy (&bits, bytes == sizeof single ? (void *)&single : &wide, bytes);
  return bits;
}
