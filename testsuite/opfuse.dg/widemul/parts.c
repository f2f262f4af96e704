/* A block whose plan is refused keeps the plans of its parts.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-only=widemul -fplugin-arg-opfuse-dump=widemul" } */
#include "limbs.h"

#define TWICE(...) __VA_ARGS__ __VA_ARGS__
#define EIGHT(...) TWICE (TWICE (TWICE (__VA_ARGS__)))
#define SUM(i) t = (t >> 64) + a[i] + b[i], r[i] = t;
/* It gains nothing, and hides a small gain within the margin.  */
#define MIX(x) w = (u128)x * (x | 1), x = (u64)w ^ (u64)(w >> 64);

TEST (one_after_another)
{
  u128 t = 0, w;
  u64 x = b[9];
  SUM (0) SUM (1) SUM (2)
  TWICE (EIGHT (EIGHT (MIX (x))))
  r[9] = x;
}

TEST (interleaved)
{
  u128 t = 0, w;
  u64 x = b[9];
  EACH (i, 0, 3) { SUM (i) EIGHT (EIGHT (MIX (x))) }
  r[9] = x;
}

TEST (dependent)
{
  u128 t = 0, w;
  SUM (0) SUM (1) SUM (2) SUM (3) SUM (4) SUM (5)
  u64 x = t >> 64 ^ r[5];
  TWICE (TWICE (EIGHT (EIGHT (MIX (x)))))
  r[9] = x;
}

/* Too long to prove, with a cut wherever there is an overflow call.  */
#define ADD                                                                    \
  carry = __builtin_add_overflow (low, p[i++ % 37], &low);                     \
  high += __builtin_add_overflow (middle, carry, &middle);                     \
  high += __builtin_add_overflow (middle, p[i++ % 37], &middle);
TEST (overflow_calls)
{
  const volatile u64 *p = a;
  u64 low = 0, middle = 0, high = 0, carry, i = 0;
  EIGHT (EIGHT (EIGHT (ADD)))
  r[0] = low, r[1] = middle, r[2] = high;
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump widemul_plan {parts.c:2[0-9]:.*for part of a block} } } */
/* { dg-final { functions-shrink {one_after_another interleaved dependent} } } */
/* GCC 16 makes these chains itself.  */
/* { dg-final { functions-shrink overflow_calls { target gcc<16 } } } */
