/* Each term is added in its own iteration, though GCC 15 has no first scheduler to see to that.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug" } */
#include "vectors.h"

OPAQUE u32
differences (const uint8_t *block, const uint8_t *frame)
{
  uint16x8_t low = vdupq_n_u16 (0), high = low;
  EACH (y, 16)
    {
      uint8x16_t a = vld1q_u8 (block + 16 * y), b = vld1q_u8 (frame + 48 * y);
      low = vaddq_u16 (low, vabdl_u8 (vget_low_u8 (a), vget_low_u8 (b)));
      high = vaddq_u16 (high, vabdl_u8 (vget_high_u8 (a), vget_high_u8 (b)));
    }
  return vaddlvq_u16 (vaddq_u16 (low, high));
}

TEST (blocks)
{
  *out = differences ((const uint8_t *)in, (const uint8_t *)(in + n));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-not differences {\msp\M} { target gcc>=15 } } } */
