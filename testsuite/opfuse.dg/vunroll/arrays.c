/* Arrays of vectors that leave memory.  */
/* { dg-do run } */
/* { dg-additional-options "-Wall -Wextra -Wno-unused-parameter -g -fcompare-debug" } */
#include "vectors.h"

TEST (accumulators)
{
  words sums[4] = { 0 };
  for (long i = 0; i < n; i++)
    EACH (j, 4) sums[j] = vmlaq_u32 (sums[j], GET (4 * i + j), GET (j + 1));
  EACH (j, 4) PUT (j, sums[j]);
}

TEST (channels)
{
  uint8x16_t table = vld1q_u8 ((const uint8_t *)in);
  for (long i = 0; i < n; i += 16)
    {
      uint8x16x4_t v = vld4q_u8 ((const uint8_t *)(in + i));
      EACH (c, 4) v.val[c] = vqtbl1q_u8 (table, vshrq_n_u8 (v.val[c], 4));
      vst4q_u8 ((uint8_t *)(out + i), v);
    }
}

TEST (tile)
{
  floats sums[4][3] = { 0 };
  for (long k = 0; k < n; k++)
    {
      floats row[3];
      EACH (j, 3) row[j] = (floats)GET (3 * k + j);
      EACH (i, 4) EACH (j, 3) sums[i][j] += row[j] * (floats)GET (k + i);
    }
  EACH (i, 4) EACH (j, 3) PUT (3 * i + j, (words)sums[i][j]);
}

TEST (through_a_table)
{
  static const signed char order[8] = { 3, 0, 7, 1, 6, 2, 5, 4 };
  words v[8];
  EACH (j, 8) v[j] = GET (j) + 1;
  EACH (j, 8) PUT (j, v[order[j]] - v[j]);
}

TEST (moved_along)
{
  words last[4];
  memcpy (last, in, sizeof last);
  for (long i = 0; i < n; i++)
    {
      memmove (last + 1, last, 3 * sizeof *last);
      EACH (j, 4) last[j] = last[j] * GET (i + j) + 1;
    }
  memcpy (out, last, sizeof last);
}

TEST (lanes)
{
  words v[6];
  EACH (j, 6) v[j] = GET (j) * GET (j + 1);
  EACH (j, 6) v[j] += v[5 - j];
  out[0] = v[2][1];
  out[2] = v[5][3];
  vst1_u32 (out + 4, vget_high_u32 (v[1]));
}

/* The counter starts from N, as far as GCC's last pass shows.  */
TEST (after_a_test)
{
  if (n != 0)
    return;
  words v[4] = { 0 };
  for (u32 i = 0; i < in[0] % 8; i++)
    EACH (j, 4) v[j] = v[j] * 3 + (GET (4 * i + j) ^ GET (j + 60));
  EACH (j, 4) PUT (j, v[j]);
}

/* Three edges meet, and two bring the same vectors.  */
TEST (joined)
{
  words v[4], a = GET (9);
  u32 chosen = 0;
  EACH (j, 4) v[j] = GET (j) * a;
  if (n > 5)
    {
      EACH (j, 4) v[j] = a;
      chosen = n & 1 ? in[1] + 1 : n;
    }
  EACH (j, 4) PUT (j, v[j] * a);
  out[20] = chosen;
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-not accumulators {\msp\M} } } */
/* In GCC 11, TBL is an asm.  */
/* { dg-final { scan-function-not channels {\msp\M} { target gcc>=12 } } } */
/* { dg-final { scan-function-times channels {\ttbl\t} 4 { target gcc>=12 } } } */
/* { dg-final { scan-function-not tile {\msp\M} } } */
/* { dg-final { scan-function-times tile {\tfmla\t} 12 } } */
/* { dg-final { scan-function-not through_a_table {\msp\M|adrp} } } */
/* { dg-final { scan-function-not moved_along {\msp\M} } } */
/* { dg-final { scan-function-not lanes {\msp\M} } } */
/* { dg-final { scan-function-not after_a_test {\msp\M} } } */
