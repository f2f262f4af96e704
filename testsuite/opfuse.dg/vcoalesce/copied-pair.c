/* A pair of 64-bit vectors that memcpy reads or writes as one value.  After these rewrites,
   GCC 12 may give it general registers, and fail to reload it.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug" } */
#include "vectors.h"

TEST (in_an_unrolled_loop)
{
  const uint64_t *from = (const uint64_t *) in;
  uint64_t *to = (uint64_t *) out;
  uint64x1x2_t pair = vld2_u64 (from);
  uint64x1_t last = vld1_u64 (from + 2);
  for (unsigned i = 0; i < 5; i++)
    {
      uint64x1x2_t copy = pair;
      __builtin_memcpy (to + 4 * i, &copy, sizeof copy);
      last = vcopy_lane_u64 (last, 0, pair.val[1], 0);
      pair.val[1] = pair.val[0];
      pair = vld2_lane_u64 (from + 4 * i, pair, 0);
      pair.val[0] = vcopy_lane_u64 (pair.val[0], 0, last, 0);
    }
  vst2_u64 (to + 20, pair);
}

TEST (in_both_arms)
{
  uint8x8x2_t other = vld2_u8 (in), pair;
  uint8x8x2_t first = other;
  __builtin_memcpy (out, &first, sizeof first);
  uint8x8x2_t loaded;
  __builtin_memcpy (&loaded, in + 16, sizeof loaded);
  pair = loaded;
  if (n & 1)
    {
      uint8x8x2_t copy = pair;
      __builtin_memcpy (out + 16, &copy, sizeof copy);
      other.val[0] = vld1_lane_u8 (in + 32, D (5), 3);
    }
  else
    {
      pair = (uint8x8x2_t){ { pair.val[0], pair.val[0] } };
      vst2_lane_u8 (out + 32, pair, 4);
      vst2_lane_u8 (out + 34, pair, 1);
      uint8x8x2_t copy = pair;
      __builtin_memcpy (out + 48, &copy, sizeof copy);
    }
  vst2_u8 (out + 64, pair);
  vst2_u8 (out + 80, other);
}

/* { dg-final { same-output-as-stock } } */
