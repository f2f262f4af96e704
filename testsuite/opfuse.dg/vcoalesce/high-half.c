/* Once the result shares the parameter's structure, its copy to v0 is scheduled
   ahead of a read of bytes 8 to 15.  GCC would read the low half of v0.  */
/* { dg-do run } */
/* { dg-additional-options "-mstrict-align -g -fcompare-debug" } */
#include "vectors.h"

APART uint8x16x3_t
store_lane (uint8_t *out, uint8x16x3_t first, uint8x16_t single, uint8x16x3_t second)
{
  vst1q_lane_u8 (out, second.val[0], 11);
  return second;
}

TEST (high_half)
{
  vst3q_u8 (out + 16, store_lane (out, vld3q_u8 (in), Q (4), vld3q_u8 (in + 16)));
}

/* { dg-final { same-output-as-stock } } */
