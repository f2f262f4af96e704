/* Signs pass through NEON arithmetic, lanes and bit selects.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O2 -g -fcompare-debug -fplugin-arg-opfuse-dump=fnegfold" } */

#include <arm_neon.h>
#include "edges.h"

#define V4(name) KERNEL_OF (float32x4_t, float, name)
#define V2(name) KERNEL_OF (float64x2_t, double, name)

/* A vector that is free in either sign.  */
#define QUOTIENT(x) (2.5f / (x))

V4 (gone_min) { return -vminq_f32 (QUOTIENT (a), vdupq_n_f32 (3)); }
V2 (gone_maxnm) { return -vmaxnmq_f64 (QUOTIENT (a), -b); }
V4 (gone_floor) { return -vrndmq_f32 (-a); }
V4 (gone_estimate) { return -vrecpeq_f32 (-a); }
V4 (gone_newton)
{
  float32x4_t x = -a, e = vrecpeq_f32 (x);
  return vfmaq_f32 (b, c, e * vrecpsq_f32 (x, e));
}
V4 (gone_lane) { return vfmaq_laneq_f32 (a, b, -c, 1); }
V4 (gone_broadcast) { return a + b * vdupq_n_f32 (-*(float *) p); }
V4 (gone_insert) { return -vsetq_lane_f32 (b[0] * c[0], QUOTIENT (a), 1); }
V4 (gone_zip) { return -vzip1q_f32 (QUOTIENT (a), -b); }
V4 (gone_extract) { return -vextq_f32 (-a, QUOTIENT (b), 1); }
V4 (gone_reverse) { return -vrev64q_f32 (QUOTIENT (a)); }
V4 (gone_compare) { return vbslq_f32 (vcltq_f32 (-a, QUOTIENT (b)), b, c); }
V4 (gone_compare_zero)
{
  float32x4_t t = vrndq_f32 (-a / b);
  return vbslq_f32 (vcgtzq_f32 (t), vfmaq_f32 (b, t, c), c);
}
V4 (gone_select) { return -vbslq_f32 (vcltq_f32 (a, c), QUOTIENT (a), -b); }
V4 (gone_widen_narrow)
{
  float64x2_t low = vcvt_f64_f32 (vget_low_f32 (-a));
  float64x2_t high = vcvt_high_f64_f32 (QUOTIENT (b));
  return -vcvt_high_f32_f64 (vcvt_f32_f64 (low * low[1] * low), high / 3);
}

V4 (gone_pairwise_min) { return -vpminq_f32 (-a, QUOTIENT (b)); }
V2 (gone_pairwise_maxnm) { return -vpmaxnmq_f64 (-a, -b); }
V4 (gone_min_of_lanes) { return vdupq_n_f32 (-vminvq_f32 (-a)); }
V4 (gone_maxnm_of_lanes) { return vdupq_n_f32 (-vmaxnmvq_f32 (QUOTIENT (a))); }
V2 (gone_minnm_of_pair) { return vdupq_n_f64 (-vpminnmqd_f64 (-a)); }
V4 (gone_mulx) { return -vmulxq_f32 (-a, b); }
V4 (gone_mulx_lane) { return vmulxq_laneq_f32 (-a, -b, 2); }
#if __GNUC__ >= 12 /* Before, it is an asm.  */
V2 (gone_round_odd) { return vcvt_f64_f32 (-vcvtx_f32_f64 (-a)); }
#endif
V4 (gone_through_half) { return -vcvt_f32_f16 (vcvt_f16_f32 (-a)); }

/* The second operand of a pairwise operation needs the sign too.  */
V4 (kept_pairwise) { return vpminq_f32 (-a, b); }
V4 (fewer_pairwise) { return -vpminq_f32 (-a, b); }

/* Infinity turns the sign of a zero into that of 2.  */
V4 (kept_mulx_of_zero)
{
  float32x4_t t = vmaxnmq_f32 (-(a - b), c);
  return vabsq_f32 (vmaxq_f32 (vmulxq_f32 (t, p[0]), p[1]));
}

/* Without +fp16 nothing negates the halves, though that would save one.  */
V4 (half_without_negation)
{
  float16x8_t h = *(float16x8_t *) p;
  p[1] = -vcvt_high_f32_f16 (h);
  return -vcvt_f32_f16 (vget_low_f16 (h));
}

V4 (hoisted_scale)
{
  for (int i = 0; i < n; i++)
    p[i] = -(p[i] * a);
  return b;
}

/* Only every second float is negated.  */
V4 (kept_other_lanes) { return -(float32x4_t) (2.5 / (float64x2_t) a); }

/* The mask mixes the sign of a zero into another number.  */
V4 (bit_select_of_zero)
{
  float32x4_t t = vmaxnmq_f32 (-(a - b), vdupq_n_f32 (-9));
  t = vbslq_f32 (vdupq_n_u32 (1u << 31), t, vdupq_n_f32 (2));
  return vabsq_f32 (t + 1);
}

/* The mask is not one of the values selected.  */
V4 (kept_mask) { return vbslq_f32 ((uint32x4_t) -*p, b * c, b + c); }

V4 (kept_estimate_of_zero)
{
  float32x4_t t = vmaxnmq_f32 (-(a - b), c);
  return vabsq_f32 (vmaxq_f32 (vrecpeq_f32 (t), *p));
}

/* These two differ when they cancel.  */
V4 (opposite_fmas)
{
  p[0] = vfmaq_f32 (-c, a, b);
  return QUOTIENT (vfmsq_f32 (c, a, b));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels } } */
/* A negation that goes keeps its location, but never as an integer negation.  */
/* { dg-final { scan-dump fnegfold {var_location:V4SF x \(neg:V4SF \(reg} { target gcc>=12 gcc<13 } } } */
/* { dg-final { scan-dump-not fnegfold {var_location:V4SF t \(subreg:V4SF \(neg:V4SI} } } */
