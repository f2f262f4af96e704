/* Short limb loops are unrolled, also in a routine that is given their length.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-dump=widemul" } */
#include "limbs.h"

TEST (rolled_product)
{
  u64 t[10] = { 0 };
  for (int i = 0; i < 5; i++)
    {
      u64 carry = 0;
      for (int j = 0; j < 5; j++)
        t[i + j] = mac (t[i + j], a[j], b[i], &carry);
      t[i + 5] = carry;
    }
  for (int i = 0; i < 10; i++)
    r[i] = t[i];
}

TEST (triangular)
{
  u128 sum = 0;
  for (int k = 0; k < 7; k++)
    {
      u64 top = 0;
      for (int i = k < 4 ? 0 : k - 3; i <= k && i < 4; i++)
        top += __builtin_add_overflow (sum, (u128)a[i] * b[k - i], &sum);
      r[k] = sum;
      sum = sum >> 64 | (u128)top << 64;
    }
  r[7] = sum;
}

ALIASED (by_pointers)
{
  u64 carry = 0;
  for (const u64 *end = a + 6; a != end;)
    {
      u64 x = *a++, s = x + *b++, t = s + carry;
      carry = (s < x) | (t < s);
      *r++ = t;
    }
  *r = carry;
}

static u64
add_row (u64 *r, const u64 *a, u64 factor, u64 n)
{
  u64 carry = 0;
  for (u64 i = 0; i < n; i++)
    r[i] = mac (r[i], a[i], factor, &carry);
  return carry;
}

static void
generic_montgomery (u64 *r, const u64 *a, const u64 *b, const u64 *p, u64 inverse, u64 n)
{
  u64 t[2 * n], top = 0, borrow = 0;
  for (u64 i = 0; i < n; i++)
    t[i] = 0;
  for (u64 i = 0; i < n; i++)
    {
      u128 sum = (u128)top + add_row (t + i, a, b[i], n);
      sum += add_row (t + i, p, t[i] * inverse, n);
      t[i + n] = sum;
      top = sum >> 64;
    }
  for (u64 i = 0; i < n; i++)
    {
      u128 w = (u128)t[n + i] - p[i] - borrow;
      t[i] = w;
      borrow = (u64)(w >> 64) & 1;
    }
  u64 keep = -(u64)(top < borrow);
  for (u64 i = 0; i < n; i++)
    r[i] = (t[n + i] & keep) | (t[i] & ~keep);
}

ALIASED (montgomery_4) { generic_montgomery (r, a, b, b + 8, b[20], 4); }
ALIASED (montgomery_6) { generic_montgomery (r, a, b, b + 8, 7, 6); }
ALIASED (square_6) { generic_montgomery (r, a, a, b + 8, 9, 6); }
ALIASED (montgomery_n) { generic_montgomery (r, a, b, b + 8, 9, 1 + b[20] % 8); }

/* These stay: too long, not counted, and a mere repeat.  */
TEST (too_long) { r[30] = add_row (r, a, b[0], 30); }

TEST (stops_early)
{
  u64 carry = 1;
  for (int i = 0; i < 4 && carry; i++)
    r[i] = mac (0, a[i], b[i], &carry);
}

TEST (repeat)
{
  u128 x = wide (a);
  for (int i = 0; i < 12; i++)
    x = x * x + b[0];
  put_wide (r, x);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-not rolled_product {\.L} } } */
/* With GCC 11 one inner loop stays rolled.  */
/* { dg-final { scan-function-not triangular {\.L} { target gcc>=12 } } } */
/* { dg-final { scan-function-times by_pointers {\tadc[sq]} 5 } } */
/* { dg-final { scan-function-times generic_montgomery.limbs.0 {\t(umulh|mulq)} 32 } } */
/* { dg-final { scan-function-not generic_montgomery.limbs.0 {\.L} } } */
/* { dg-final { scan-dump-times widemul_traces {optimized: widemul: generic_montgomery is specialized} 3 } } */
/* Two calls share the copy for six limbs.  */
/* { dg-final { scan-assembler-times {^generic_montgomery.limbs.*:} 2 } } */
/* { dg-final { functions-unchanged {stops_early repeat} } } */
/* { dg-final { scan-dump widemul_traces {stays rolled: it has too many iterations} } } */
