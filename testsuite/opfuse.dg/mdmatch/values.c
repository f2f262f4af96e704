/* Values that resemble those that a pattern wants.  */
/* { dg-do run } */

#include "kernels.h"

/* Two values where the pattern has one.  */
KERNEL (other_register, bytes, return AVERAGE (a, b, c))
KERNEL (other_register_first, bytes, return vqsubq_u8 (a, b) | vqsubq_u8 (b, c))
KERNEL (other_code, bytes, return AVERAGE (a + b, a * b, c))
KERNEL (other_order, bytes, return AVERAGE (a - b, b - a, c))
KERNEL (other_constant, bytes, return AVERAGE (a + 1, a + 2, c))
KERNEL (other_unspec, bytes, return AVERAGE (vqshlq_n_u8 (a, 1), vrshrq_n_u8 (a, 1), c))
KERNEL (other_lane, bytes, return AVERAGE (vdupq_laneq_u8 (a, 1), vdupq_laneq_u8 (a, 2), c))
KERNEL (other_operation, bytes, return (a | b) + ((a ^ b) >> 1))
KERNEL (reversed, bytes, return ((a ^ b) >> 1) - (a | b))
KERNEL (other_shift, bytes, return (a & b) + ((a ^ b) >> 2))
KERNEL (crossed_lanes, int32x4_t,
        return (int32x4_t)(int64x2_t){ (int64_t)a[1] * b[1], (int64_t)a[0] * b[0] })

/* Parts of vectors.  */
KERNEL (high_half, bytes, return (bytes)(vmovl_high_u8 (a) * 77))
KERNEL (reinterpreted_half, uint16x8_t, return vmovl_high_u8 ((bytes)(a + b)) * 77)
KERNEL (four_lanes, int32x4_t, int32x4_t v = { n, b[3], n, n };
        return (int32x4_t)vmull_laneq_s32 (vget_low_s32 (c), v, 2))
KERNEL (inserted, int64x2_t, return vsetq_lane_s64 (n, p[0] + a, 1))
KERNEL (inserted_in_unknown, int64x2_t, return vsetq_lane_s64 (n, a, 1))

/* Lanes of structure loads.  */
#define PAIRS(load)                                                            \
  uint8x16x2_t x = load ((uint8_t *)p);                                        \
  return (bytes)vaddl_u8 (vget_low_u8 (x.val[0]), vget_low_u8 (x.val[1]))
KERNEL (pairs, bytes, PAIRS (vld2q_u8))
KERNEL (not_pairs, bytes, PAIRS (vld1q_u8_x2))
KERNEL (even_lanes, bytes,
        return (bytes)(vmovl_high_u8 (vld2q_u8 ((uint8_t *)p).val[0]) * 77))
KERNEL (even_lane, int16x8_t, int16x4_t v = vget_high_s16 (vld2q_s16 ((int16_t *)p).val[0]);
        return (int16x8_t)vmull_lane_s16 (vget_low_s16 (a), v, 1))
KERNEL (long_pairs, int64x2_t, int64x2x2_t x = vld2q_s64 ((int64_t *)p);
        int64x1_t low = vget_low_s64 (x.val[0]) + vshr_n_s64 (vget_low_s64 (x.val[1]), 3);
        return vcombine_s64 (low, low))
KERNEL (stepped_pairs, bytes,
        for (const uint8_t *in = (uint8_t *)(p + 8); n--; in += 32)
          {
            uint8x16x2_t x = vld2q_u8 (in);
            a ^= (bytes)vaddl_u8 (vget_low_u8 (x.val[0]), vget_low_u8 (x.val[1]));
          }
        return a)

/* A pair of 64-bit registers is not a 128-bit vector.  */
KERNEL (register_pair, int32x4_t, int32x2x2_t x = vld2_s32 ((int32_t *)p);
        return (int32x4_t)(vmovl_s32 (x.val[0]) * vmovl_s32 (x.val[1])))

/* Scalar loads that do not make a vector.  */
#define FOUR(i) ^ (a * q[i]) ^ (b * q[i + 1]) ^ (c * q[i + 2]) ^ (a * q[i + 3])
KERNEL (byte_loads, bytes, uint8_t *q = (uint8_t *)p; return a FOUR (0) FOUR (4) FOUR (8) FOUR (12))

/* { dg-final { scan-function pairs {\tuaddlp\t} { target pattern:opfuse_uaddlp* } } } */
/* { dg-final { scan-function register_pair {\tsmull\t} { target pattern:opfuse_smull2_lanes* } } } */
/* { dg-final { same-output-as-stock } } */
