/* Work that others still need is not done twice.  */
/* { dg-do compile } */

#include <arm_neon.h>

void
shared_product (int32x4_t *p, int32x4_t a, int32x4_t b, int32x4_t c, int32x4_t d)
{
  int32x4_t product = a * b;
  p[0] = c + product;
  p[1] = d + product;
}

void
broadcast_stays (float32x4_t *p, float32x4_t a, float32x4_t b, float32x4_t v)
{
  float32x4_t gain = vdupq_laneq_f32 (v, 1);
  p[0] = vfmaq_f32 (a, b, gain);
  p[1] = gain;
}

void
rounded_stays (int16x8_t *p, int16x8_t a, int16x8_t b)
{
  p[1] = vrshrq_n_s16 (b, 3);
  p[0] = a + p[1];
}

/* { dg-final { same-assembly-as-stock } } */
