/* Sums that cannot be regrouped as a pattern would like, or whose lanes matter.  */
/* { dg-do run } */

#include "kernels.h"

KERNEL (negated_rest, bytes, return a * b - c - p[0])
KERNEL (negated_term, bytes, return (c - vmaxq_u8 (a, b)) - vminq_u8 (a, b))
KERNEL (subtracted_sum, bytes, return p[0] - (a * b + c * c))
KERNEL (negated_beside_carried, int8x16_t,
        for (int i = 0; i < n; i++)
          c = vsubq_s8 (vsubq_s8 (vaddq_s8 (vmaxq_s8 (a, p[i]), c), p[i + 8]), vminq_s8 (a, p[i])) ^ b;
        return c)
KERNEL (rest_without_register, uint16x8_t,
        return vaddw_u8 (vmaxq_u16 (a, b), vget_low_u8 ((bytes)c)) - vminq_u16 (a, b))
KERNEL (added_afterwards, bytes, return (vmaxq_u8 (a, b) - c) - vminq_u8 (a, b))

#define LOW(x) vmovl_u8 (vget_low_u8 (x))
#define NARROW(x) vcombine_u8 (vmovn_u16 (x), vdup_n_u8 (0))
KERNEL (term_twice, bytes, return NARROW ((LOW (a) + 1 + (uint16x8_t)b * (uint16x8_t)c) >> 1))
KERNEL (inner_rest, bytes, return vbslq_u8 (a > b, a - b + c, b - a))

/* UADALP would keep only the sum of these lanes.  */
#define HALVES vaddw_high_u16 (vaddw_u16 (a, vget_low_u16 ((uint16x8_t)b)), (uint16x8_t)b)
#define TOTAL(x) vdupq_n_u32 (vaddvq_u32 (x))
KERNEL (reduced, uint32x4_t, return TOTAL (HALVES))
KERNEL (returned, uint32x4_t, return HALVES)
KERNEL (stored, uint32x4_t, *p = HALVES; return a)
KERNEL (multiplied, uint32x4_t, return TOTAL (HALVES * c))
KERNEL (multiplied_later, uint32x4_t,
        uint32x4_t x = vsubw_u16 (HALVES, vld1_u16 ((uint16_t *)p));
        for (int i = 0; i < n; i++) x += p[i];
        return TOTAL (x * c))
KERNEL (greatest, uint32x4_t, return vdupq_n_u32 (vmaxvq_u32 (HALVES)))
KERNEL (wider_lanes, uint32x4_t, return (uint32x4_t)vdupq_n_u64 (vaddvq_u64 ((uint64x2_t)HALVES)))
KERNEL (in_asm, uint32x4_t, __asm__ ("str %q0, [%1]" : : "w"(HALVES), "r"(p) : "memory"); return a)

/* { dg-final { scan-function term_twice {\trshrn\t} { target pattern:opfuse_rshrn* } } } */
/* { dg-final { scan-function reduced {\tuadalp\t} { target pattern:opfuse_uadalp* } } } */
/* { dg-final { same-output-as-stock } } */
