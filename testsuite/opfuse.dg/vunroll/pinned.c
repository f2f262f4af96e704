/* Arrays that something else can reach, or that do not divide into vectors.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=vunroll -w" } */
#include "vectors.h"

static words *volatile kept;

OPAQUE void keep (words *v) { kept = v; }
OPAQUE void fold (u32 *out, const words *v) { EACH (j, 4) PUT (j, v[j] + v[0]); }

#define START(v) EACH (j, 4) v[j] = GET (j) + 1
#define WORK(v) for (long i = 0; i < n; i++) EACH (j, 4) v[j] = v[j] * 3 + GET (i + j)
#define FINISH(v) EACH (j, 4) PUT (j, v[j] + 1)

/* This one is in registers up to the call.  */
TEST (escapes_at_the_end)
{
  words v[4];
  START (v);
  WORK (v);
  fold (out, v);
}

TEST (escapes_first)
{
  words v[4];
  START (v);
  keep (v);
  WORK (v);
  PUT (9, kept[2]);
}

TEST (escapes_on_one_path)
{
  words v[4];
  START (v);
  WORK (v);
  if (__builtin_expect (n == 5, 0))
    vst2q_u32 ((u32 *)v, (uint32x4x2_t){ { GET (1), GET (7) } });
  FINISH (v);
}

TEST (stored_address)
{
  words v[4];
  kept = v;
  START (v);
  WORK (v);
  PUT (9, kept[2]);
}

TEST (variable_index)
{
  words v[4];
  START (v);
  WORK (v);
  PUT (0, v[n & 3]);
}

TEST (in_an_asm)
{
  words v[4];
  START (v);
  WORK (v);
  __asm__ ("str xzr, %0" : "+Q"(v));
  FINISH (v);
}

TEST (filled_with_ones)
{
  words v[4];
  START (v);
  WORK (v);
  memset (v + 1, n, 3 * sizeof *v);
  FINISH (v);
}

TEST (copied_askew)
{
  words v[4];
  START (v);
  WORK (v);
  memcpy ((char *)v + 4, in, 48);
  FINISH (v);
}

TEST (lane_stored)
{
  union { words v[4]; u32 lanes[16]; } u;
  START (u.v);
  WORK (u.v);
  u.lanes[5] = n;
  FINISH (u.v);
}

TEST (read_askew)
{
  words v[4];
  START (v);
  WORK (v);
  vst1_u32 (out, vld1_u32 ((const u32 *)v + 3));
}

TEST (past_the_end)
{
  words v[4];
  START (v);
  WORK (v);
  if (n > 1000)
    memcpy (out, v + 3, 3 * sizeof *v);
  FINISH (v);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump-times vunroll {an array of 4 vectors stays in registers} 2 { target gcc>=12 } } } */
