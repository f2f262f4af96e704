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

APART uint8x8x4_t
copy_two_of_four (uint8_t *out, uint8x8x3_t first, uint8x8x4_t second)
{
  __builtin_memcpy (out, &second, 16);
  return second;
}

APART uint8x8x3_t
copy_two_of_three (uint8_t *out, uint8x8x3_t first, uint8x8_t single, uint8x8x3_t second)
{
  __builtin_memcpy (out, &second, 16);
  return second;
}

TEST (part_of_more)
{
  vst4_u8 (out + 16, copy_two_of_four (out, vld3_u8 (in), vld4_u8 (in + 24)));
  vst3_u8 (out + 64, copy_two_of_three (out + 48, vld3_u8 (in), vld1_u8 (in + 48), vld3_u8 (in + 24)));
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
