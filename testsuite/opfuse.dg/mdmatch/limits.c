/* Each limit is reported, once in a function.  */
/* { dg-do compile { target pattern:opfuse_sadalp* } } */
/* { dg-additional-options "-fno-tree-reassoc -fplugin-arg-opfuse-disable=vcoalesce -fplugin-arg-opfuse-dump=mdmatch" } */

#include <arm_neon.h>

#define X2(F, i) F (2 * (i)) F (2 * (i) + 1)
#define X4(F, i) X2 (F, 2 * (i)) X2 (F, 2 * (i) + 1)
#define X16(F, i) X4 (F, 4 * (i)) X4 (F, 4 * (i) + 1) X4 (F, 4 * (i) + 2) X4 (F, 4 * (i) + 3)

int32x4_t
terms (int32x4_t *p)
{
#define TERM(i) +p[i]
  return X16 (TERM, 0) X16 (TERM, 1) X16 (TERM, 2);
}

int
additions (int32x4_t a, int16x8_t b, int32x4_t *p)
{
  a = vaddw_high_s16 (vaddw_s16 (a, vget_low_s16 (b)), b);
  return vaddvq_s32 (a X16 (TERM, 0) X16 (TERM, 1) X16 (TERM, 2) X16 (TERM, 3)
                       X16 (TERM, 4));
}

/* There are 256 ways to pick four different quarters.  */
int
steps (int8x16_t b)
{
  int16x8_t low = vmovl_s8 (vget_low_s8 (b)), high = vmovl_high_s8 (b);
#define HALVES(x) +vmovl_s16 (vget_low_s16 (x)) + vmovl_high_s16 (x)
#define QUARTERS(i) HALVES (low) HALVES (high)
  return vaddvq_s32 (X4 (QUARTERS, 0));
}

/* A round fuses one difference of this sum, and leaves a sum of the others.  */
int32x4_t
rounds (int32x4_t a, int32x4_t *p)
{
#define GREATER(i) +vmaxq_s32 (a, p[i])
#define LESSER(i) -vminq_s32 (a, p[i])
  return a X4 (GREATER, 0) X4 (GREATER, 1) X2 (GREATER, 4)
      X4 (LESSER, 0) X4 (LESSER, 1) X2 (LESSER, 4);
}

void
stores (float32x4_t a, float *p, volatile float32x4_t *q)
{
#define STORE(i) q[i] = a;
  a = a * p[0] * p[1];
  X16 (STORE, 0) X16 (STORE, 1) STORE (32)
}

void
readers (int16x8_t a, volatile int16x4_t *p)
{
  int16x4_t half = vget_high_s16 (a);
#define READER(i) p[i] = vqadd_s16 (p[i], half);
  X16 (READER, 0) X16 (READER, 1) X16 (READER, 2) X16 (READER, 3) READER (64)
}

/* { dg-final { scan-dump-times mdmatch {limit is 64 instructions} 1 } } */
/* { dg-final { scan-dump-times mdmatch {:15:.*limit is 16 terms} 1 } } */
/* { dg-final { scan-dump-times mdmatch {limit is 64 additions} 1 } } */
/* { dg-final { scan-dump mdmatch {limit is 1000 steps} } } */
/* { dg-final { scan-dump-times mdmatch {limit is 8 rounds} 1 } } */
/* { dg-final { scan-function rounds {\tsmax\t} } } */
/* { dg-final { scan-dump mdmatch {too many stores} } } */
/* { dg-final { functions-unchanged {terms additions stores} } } */
