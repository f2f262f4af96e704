/* Broadcasts, inverted masks and constants that are set up outside the loop.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug" } */

#include <arm_neon.h>
#include <stdio.h>

__attribute__ ((noipa)) void
filter (int16_t *restrict y, const int16_t *x, int16x4_t taps, int n)
{
  for (int i = 0; i < n; i += 8)
    {
      int16x8_t sum = vld1q_s16 (x + i) * vdupq_lane_s16 (taps, 1);
      sum += vld1q_s16 (x + i + 1) * vdupq_lane_s16 (taps, 2);
      vst1q_s16 (y + i, sum - vld1q_s16 (x + i + 2) * vdupq_lane_s16 (taps, 3));
    }
}

/* The mask is an immediate of BIC, and BIF needs it in a register.  */
__attribute__ ((noipa)) void
merge (int16_t *restrict y, const int16_t *x, int n)
{
  for (int i = 0; i < n; i += 8)
    vst1q_s16 (y + i, (vld1q_s16 (x + i) & 0xff) | (vld1q_s16 (y + i) & ~0xff));
}

/* TAPS changes after it is broadcast.  */
__attribute__ ((noipa)) void
stale (int16_t *restrict y, int16x8_t taps, int n)
{
  for (int round = 0; round < n; round++)
    {
      int16x8_t gain = vdupq_laneq_s16 (taps, 1);
      for (int i = 0; i < 8 * n; i += 8)
        {
          taps += vld1q_s16 (y + i);
          vst1q_s16 (y + i, vld1q_s16 (y + i) * gain);
        }
    }
}

int
main (void)
{
  int16_t x[72], y[64];
  for (int i = 0; i < 72; i++)
    x[i] = i * i * 37 - 900;
  filter (y, x, (int16x4_t){ 3, -5, 7, 11 }, 64);
  merge (y, x, 64);
  stale (y, vld1q_s16 (x), 8);
  for (int i = 0; i < 64; i++)
    printf ("%d\n", y[i]);
}

/* { dg-final { scan-function-times filter {\t(mul|mla|mls)\t.*\]$} 3 } } */
/* { dg-final { scan-function-not filter {\tdup\t} } } */
/* { dg-final { scan-function merge {\tm(ovi|vni)\t(.*\n)*\tldr\t(.*\n)*\tb(if|it|sl)\t} } } */
/* { dg-final { scan-function stale {\tdup\t} } } */
/* { dg-final { same-output-as-stock } } */
