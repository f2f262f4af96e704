/* Floating-point operations that unrolling shows to be useless, or constant,
   still raise their exceptions.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=vunroll" } */
#include "vectors.h"

static floats divisors[8] = { { 1, 1, 1, 1 }, { 0, 1, 1, 1 }, { 1, 1, 1, 1 }, { 1, 1, 1, 1 },
			      { 1, 1, 1, 1 }, { 1, 1, 1, 1 }, { 1, 1, 1, 1 }, { 1, 1, 1, 1 } };
floats *volatile hidden = divisors;

TEST (unused)
{
  floats v[8], *d = hidden;
  EACH (j, 8) v[j] = (floats)GET (j) / d[j];
  PUT (0, (words)(v[0] - v[7]));
}

/* A conversion, whose result is no longer floating.  */
TEST (unused_conversion)
{
  int32x4_t v[8];
  floats *d = hidden;
  EACH (j, 8) v[j] = vcvtq_s32_f32 ((floats)GET (j) / d[j]);
  PUT (0, (words)(v[0] - v[7]));
}

TEST (unused_in_memory)
{
  union { floats v[8]; float lanes[32]; } u;
  floats *d = hidden;
  EACH (j, 8) u.v[j] = (floats)GET (j) / d[j];
  u.lanes[1] = 3;
  PUT (0, (words)u.v[0]);
}

/* The index keeps the structure in memory, though it has a register's mode.  */
TEST (overwritten_in_a_structure)
{
  float32x4x4_t v = vld4q_f32 ((const float *)in);
  floats *d = hidden;
  EACH (j, 4) v.val[j] /= d[j];
  v.val[1] = d[0];
  v.val[n & 3] = d[2];
  vst4q_f32 ((float *)out, v);
}

/* The store that turns out to be dead is in another block than the loop.  */
TEST (overwritten_by_the_loop)
{
  floats v[6], *d = hidden;
  v[1] = (floats)GET (1) / d[1];
  if (n & 1)
    PUT (2, GET (3));
  EACH (j, 6) v[j] = (floats)(GET (j) + 1);
  PUT (0, (words)v[n % 6u]);
}

TEST (passed_in_vain)
{
  float32x4x2_t v[3];
  floats *d = hidden;
  EACH (j, 3)
    v[j] = vld2q_lane_f32 ((const float *)in, ((float32x4x2_t){ { (floats)GET (j) / d[j], d[0] } }), 1);
  vst2q_f32 ((float *)out, v[2]);
}

/* GCC 12 keeps the call of the intrinsic, with no result, until it is RTL.  */
TEST (read_by_unused_intrinsic)
{
  floats x = (floats)GET (0), last = x, *d = hidden;
  EACH (j, 4)
    {
      vfmaq_f32 (last, x, x);
      last = x / d[j];
      PUT (j + 1, GET (j));
    }
  PUT (0, (words)last);
}

TEST (constant_in_memory)
{
  floats v[6];
  v[0] = v[1] = v[2] = v[3] = v[4] = v[5] = vdupq_n_f32 (3);
  EACH (j, 6) PUT (j, (words)(v[j] * 0.1f));
  PUT (6, (words)v[n % 6u]);
}

TEST (overwritten)
{
  floats *restrict to = (floats *)__builtin_assume_aligned (out, 16);
  floats x = (floats)GET (0), d = hidden[1];
  EACH (j, 6)
    {
      to[j & 2] = x / d;
      d = vdupq_n_f32 (1);
    }
}

TEST (overwritten_by_intrinsic)
{
  floats x = (floats)GET (0), d = hidden[1];
  EACH (j, 4)
    {
      vst2q_f32 ((float *)out + 8 * (j & 2), (float32x4x2_t){ { x / d, x } });
      d = vdupq_n_f32 (1);
    }
}

OPAQUE void
wipe_quotients (floats *restrict to, const floats *restrict d, floats x)
{
  EACH (j, 4) to[j] = x / d[j];
  memset (to + 1, 0, 48);
}

TEST (overwritten_by_memset)
{
  floats to[4];
  wipe_quotients (to, hidden, (floats)GET (0));
}

OPAQUE void
scale_stored (floats *restrict to, floats *restrict from, int really)
{
  from[0] = from[1] = from[2] = from[3] = vdupq_n_f32 (3);
  if (really)
    EACH (j, 4) to[j] = from[j] * 0.1f;
}

OPAQUE void
scale_stored_bits (floats *restrict to, u32 *restrict from)
{
  vst1q_u32 (from, vdupq_n_u32 (0x40400000));
  EACH (j, 4) to[j] = (floats)vld1q_u32 (from + 4 * j) * 0.1f;
}

TEST (constant_behind_a_pointer)
{
  floats to[4], from[4] = { 0 };
  if (n & 1)
    scale_stored (to, from, n & 2);
  else
    scale_stored_bits (to, (u32 *)from);
}

/* What leads to V[1] has no effect.  */
#define FILL_AFTER(name, statement) \
  TEST (name) \
  { \
    floats v[6], *d = hidden; \
    statement; \
    EACH (j, 6) v[j] = (floats)(GET (j) + 1); \
    PUT (0, (words)v[n % 6u]); \
  }

__attribute__ ((const, noinline)) int
small (int x)
{
  return 1.0f / x > 3;
}

static inline floats
magnitude (floats x)
{
  __asm__ ("fabs %0.4s, %1.4s" : "=w"(x) : "w"(x));
  return x;
}

FILL_AFTER (tested_in_vain, if (d[0][0] / d[1][0] > 1) v[1] = d[7])
FILL_AFTER (read_by_unused_asm, v[1] = magnitude (d[0] / d[1]))
FILL_AFTER (called_in_vain, v[1] = (floats)vdupq_n_u32 (small (n)))

TEST (masked)
{
  floats *d = hidden;
  EACH (j, 4) PUT (j, (words)((floats)GET (j) / d[j]) & vdupq_n_u32 (j - 1));
}

TEST (cancelled)
{
  static const int partner[5] = { 1, 3, 4, 5, 2 };
  words v[6];
  floats *d = hidden;
  EACH (j, 6) v[j] = (words)((floats)GET (j) / d[j]);
  EACH (j, 5) PUT (j, v[j + 1] ^ v[partner[j]]);
}

TEST (other_lane)
{
  union { floats v[6]; float lanes[24]; } u;
  float *d = (float *)hidden;
  EACH (j, 6) u.v[j] = (floats){ ((const float *)in)[j] / d[4 * j], d[1], d[2], d[3] };
  *(float *)out = u.lanes[5];
  PUT (1, (words)(u.v[0] + u.v[2]));
}

TEST (other_half)
{
  union { floats v[6]; float32x2_t halves[12]; } u;
  float32x2_t *d = (float32x2_t *)hidden;
  EACH (j, 6) u.v[j] = vcombine_f32 (d[1], ((const float32x2_t *)in)[j] / d[2 * j]);
  *(float32x2_t *)out = u.halves[2];
  PUT (1, (words)(u.v[0] + u.v[2]));
}

/* The conversion reads only the half that is not the quotient.  */
TEST (widened_half)
{
  floats k = (floats)GET (7), *d = hidden;
  EACH (j, 6)
    k = vcvt_high_f32_f64 (vget_low_f32 ((floats)GET (j)) / vget_low_f32 (d[j]),
			   vcvt_high_f64_f32 (k));
  PUT (0, (words)k);
}

/* Once the negations cancel, each quotient replaces the last.  */
TEST (negated_insertion)
{
  floats k = (floats)GET (7), *d = hidden;
  EACH (j, 6) k = -vcopyq_laneq_f32 (k, 0, (floats)GET (j) / d[j], 0);
  PUT (0, (words)k);
}

TEST (unused_in_a_branch)
{
  floats v[8], *d = hidden;
  EACH (j, 8) v[j] = (floats)GET (j) * d[j];
  if (n & 1)
    v[3] = v[2] / d[1];
  EACH (j, 4) PUT (j, (words)(v[2 * j] + d[j]));
}

/* The second loop stays, and one quotient would be read if it ran only once.  */
TEST (shifted_out)
{
  floats v[4], *d = hidden;
  EACH (j, 4) v[j] = (floats)GET (j) / d[j ^ 3];
  for (unsigned long k = 0; k < 2; k++)
    memmove (v + 1, v, 3 * sizeof *v);
  EACH (j, 4) PUT (j, (words)v[j]);
}

/* Only unrolling shows that the second quotient is never stored.  */
TEST (used_in_a_dead_arm)
{
  floats v[4], *d = hidden;
  union { words v[4]; unsigned lanes[16]; } marks;
  EACH (j, 4) v[j] = (floats)GET (j) / d[j], marks.v[j] = (words){ j };
  PUT (0, (words)(v[0] + v[2] + v[3]));
  if (marks.lanes[8] != 2)
    PUT (1, (words)v[1]);
}

TEST (chosen_on_a_dead_edge)
{
  floats v[4], *d = hidden;
  union { words v[4]; unsigned lanes[16]; } marks;
  EACH (j, 4) v[j] = (floats)GET (j) / d[j], marks.v[j] = (words){ j };
  floats chosen = v[1];
  if (marks.lanes[8] == 2)
    {
      PUT (1, GET (5));
      chosen = d[0];
    }
  PUT (0, (words)(v[0] + v[2] + v[3] + chosen));
}

/* With the inner loop gone, GCC would unroll the outer one.  */
TEST (overwritten_by_the_next_iteration)
{
  floats v[4], *d = (floats *)out + 4, *from = (floats *)in;
  d[n & 3] = hidden[1];
#pragma GCC unroll 2
  EACH (k, 8)
    EACH (j, 4) v[j] = from[j] / d[4 * k + j];
  EACH (j, 4) PUT (j, (words)(v[j] + from[j]));
}

TEST (overwritten_by_an_asm)
{
  floats v[4], *d = hidden, *to = (floats *)out;
  EACH (j, 4) v[j] = (floats)GET (j) / d[j];
  EACH (j, 4) to[j] = v[j];
  __asm__ ("stp xzr, xzr, %0" : "=Q" (to[1]));
}

/* Each choice of lanes replaces the one lane that the last had taken.  */
TEST (lane_replaced)
{
  floats *d = hidden, kept = (floats)GET (7);
  EACH (j, 6) kept = vcopyq_laneq_f32 (kept, 0, (floats)GET (j) / d[j], 0);
  PUT (0, (words)kept);
}

TEST (constant)
{
  floats v[6];
  EACH (j, 6) v[j] = vdupq_n_f32 (j);
  EACH (j, 6) PUT (j, (words)(v[j] * 0.1f + v[5 - j]));
}

TEST (constant_scalar)
{
  EACH (j, 6) PUT (j, (words)vdupq_n_f32 ((j + 1) / 3.0f));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump vunroll {lest GCC unroll this loop too} } } */
/* { dg-final { scan-dump vunroll {an array of 8 vectors stays in registers} } } */
