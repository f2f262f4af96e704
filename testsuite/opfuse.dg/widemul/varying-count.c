/* A limb count that depends on a comparison of addresses is no constant.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=widemul" } */
#include "limbs.h"

__attribute__ ((noinline)) u64
add (u64 *r, const u64 *a, const u64 *b, long n)
{
  u64 carry = 0;
  for (long i = 0; i < n; i++)
    {
      u128 t = (u128)a[i] + b[i] + carry;
      r[i] = t;
      carry = t >> 64;
    }
  return carry;
}

TEST (against_constant_offset)
{
  const u64 *end = a + b[8] % 4;
  int is_short = end < a + 2;
  r[8] = add (r, a, b, 4 - is_short);
}

TEST (against_variable_offset)
{
  const u64 *end = a + b[8] % 4, *limit = a + b[9] % 4;
  int is_long = ++end > limit;
  r[8] = add (r, a, b, 3 + is_long);
}

TEST (of_two_limbs)
{
  int is_short = b[8] < b[9];
  r[8] = add (r, a, b, 4 - is_short);
}

u64 table[8] = { 1, 2, 3, 4 };
TEST (within_an_object)
{
  const u64 *end = table + b[8] % 8;
  int is_short = end < &table[4];
  r[8] = add (r, table, b, 4 - is_short);
}

TEST (constant) { r[8] = add (r, a, b, 4); }
TEST (other_constant) { r[8] = add (r, a, b, 3); }

__attribute__ ((noinline)) u64
add_with_wide_count (u64 *r, const u64 *a, u128 n)
{
  u128 t = n;
  for (long i = 0; i < (long)n; i++)
    r[i] = t = (t >> 64) + r[i] + a[i];
  return t >> 64;
}

TEST (wide_count) { r[8] = add_with_wide_count (r, a, (u128)1 << 64 | 4); }

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump-times widemul_traces {is specialized for} 2 } } */
