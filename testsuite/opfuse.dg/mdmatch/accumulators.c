/* Fusing into an accumulator that stays live or is carried around a loop.  */
/* { dg-do compile { target pattern:opfuse_sabal* } } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=mdmatch -g -fcompare-debug" } */

#include <arm_neon.h>

static inline int16x8_t
distance (const int8_t *p)
{
  return vabsq_s16 (vsubl_s8 (vld1_s8 (p), vld1_s8 (p + 8)));
}

/* SABAL would need a copy of A.  */
int16x8_t
live_distance (int16x8_t a, int8x8_t b, int8x8_t c)
{
  return vqaddq_s16 (a + vabsq_s16 (vsubl_s8 (b, c)), a);
}

/* One accumulation per trip is as fast as the loop can issue.  */
int16x8_t
carried_once (const int8_t *p, int n)
{
  int16x8_t sum = {};
  for (int i = 0; i < n; i += 16)
    sum += distance (p + i);
  return sum;
}

/* Two in a row are not, so the second goes into the first's result.  */
int16x8_t
carried_twice (const int8_t *p, int n)
{
  int16x8_t sum = {};
  for (int i = 0; i < n; i += 32)
    sum = sum + distance (p + i) + distance (p + i + 16);
  return sum;
}

int16x8_t
carried_through_more (const int8_t *p, int16x8_t key, int n)
{
  int16x8_t sum = {};
  for (int i = 0; i < n; i += 16)
    sum = (sum + distance (p + i)) ^ key;
  return sum;
}

/* Combine would merge the UABD that mdmatch makes with the addition.  */
uint8x16_t
merged_later (const uint8x16_t *p, uint8x16_t key, int n)
{
  uint8x16_t sum = {};
  for (int i = 0; i < n; i++)
    sum = (sum + (vqsubq_u8 (p[i], key) | vqsubq_u8 (key, p[i]))) ^ key;
  return sum;
}

/* { dg-final { scan-function-not live_distance {\t(mov|sabal)\t} } } */
/* { dg-final { scan-function carried_once {\tsabal\t} } } */
/* { dg-final { scan-function-times carried_twice {\tsabal\t} 1 } } */
/* { dg-final { scan-function-not carried_through_more {\tsabal\t} } } */
/* { dg-final { scan-function carried_through_more {\tsabdl\t} } } */
/* { dg-final { scan-function merged_later {\tuabd\t} } } */
/* { dg-final { scan-dump mdmatch {kept apart} } } */
/* { dg-final { scan-dump mdmatch {would slow a loop-carried accumulator} } } */
/* { dg-final { scan-dump mdmatch {the accumulator stays live} } } */
