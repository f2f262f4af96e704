/* Once the stores share a structure, the early allocator of GCC 14 and 15 would copy S over X.  */
/* { dg-do run } */
#include "vectors.h"

APART uint8x16x4_t
store_and_return (uint8_t *out, uint8x16x4_t s, uint8x16_t x)
{
  s = (uint8x16x4_t){ { x, s.val[2], x, s.val[0] } };
  vst4q_lane_u8 (out, s, 0);
  vst4q_lane_u8 (out + 4, s, 1);
  return s;
}

TEST (parameter_survives)
{
  vst4q_u8 (out + 16, store_and_return (out, vld4q_u8 (in), Q (4)));
}

/* { dg-final { same-output-as-stock } } */
