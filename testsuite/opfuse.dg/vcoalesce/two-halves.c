/* As high-half.c, for a read of 16 bytes that lie in d0 and d1.  GCC would read q0.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug" } */
#include "vectors.h"

APART uint8x8x2_t
copy_and_return (uint8_t *out, uint8x8x2_t first, uint8x8_t single, uint8x8x2_t second)
{
  __builtin_memcpy (out, &second, 16);
  return second;
}

APART uint8x8x2_t
pass_on (uint8x8x2_t pair)
{
  return pair;
}

APART uint8x8x2_t
add_and_call (uint8_t *out, uint8x8x2_t first, uint8x8_t single, uint8x8x2_t second)
{
  uint8x16_t both;
  __builtin_memcpy (&both, &second, 16);
  vst1q_u8 (out, vaddq_u8 (both, both));
  return pass_on (second);
}

TEST (returned)
{
  vst2_u8 (out + 16, copy_and_return (out, vld2_u8 (in), vld1_u8 (in + 32), vld2_u8 (in + 16)));
}

TEST (passed)
{
  vst2_u8 (out + 16, add_and_call (out, vld2_u8 (in), vld1_u8 (in + 32), vld2_u8 (in + 16)));
}

/* { dg-final { same-output-as-stock } } */
