/* Carries in and out of the flag.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-dump=widemul" } */
#include "limbs.h"
#include "shapes.h"

INLINE u64
add_row (u64 *r, const u64 *a, const u64 *b, u64 carry, int n)
{
  EACH (i, 0, n)
    {
      u128 t = (u128)a[i] + b[i] + carry;
      r[i] = t;
      carry = t >> 64;
    }
  return carry;
}

TEST (carry_in) { r[4] = add_row (r, a, b, b[8] & 1, 4); }

/* The flag lives across the loads and stores, which stay in order.  */
ALIASED (streamed) { r[8] = add_row (r, a, b, 0, 6); }

TEST (modular_add)
{
  u64 t[5];
  t[4] = add_row (t, a, b, 0, 4);
  reduce_once (r, t, b + 8, 4);
}

TEST (subtract_constant)
{
  static const u64 p[4] = { -19UL, 5, -1UL, -1UL >> 1 };
  u64 borrow = 0;
  EACH (i, 0, 4)
    {
      u64 t = a[i] - p[i];
      r[i] = t - borrow;
      borrow = (a[i] < p[i]) | (t < borrow);
    }
  r[4] = borrow;
}

TEST (add_complement)
{
  u64 not_b[4] = { ~b[0], ~b[1], ~b[2], ~b[3] };
  r[4] = add_row (r, a, not_b, 1, 4);
}

ALIASED (rolled_subtract)
{
  u64 borrow = 0;
  for (u64 i = 0, n = 1 + b[20] % 16; i < n; i++)
    {
      u128 t = (u128)a[i] - b[i] - borrow;
      r[i] = t;
      borrow = (u64)(t >> 64) & 1;
    }
}

/* Each store needs an address from code that changes the flags.  */
struct row { u64 limb[3]; } table[8][8];
ALIASED (flag_is_saved)
{
  u64 carry = 0, rows[4] = { b[8] % 8, b[9] % 8, b[10] % 8, b[11] % 8 };
  EACH (i, 0, 4)
    {
      u128 t = (u128)a[i] + b[i] + carry;
      table[rows[i]][rows[3 - i]].limb[1] = t;
      carry = t >> 64;
      r[i] = t;
    }
  r[4] = carry + table[1][2].limb[1];
}

/* On AArch64 this product looks harmless, but is a call.  */
volatile long double scale = 3, scaled;
ALIASED (flag_is_saved_over_libcall)
{
  u64 carry = 0;
  EACH (i, 0, 5)
    {
      carry = add_row (r + i, a + i, b + i, carry, 1);
      scaled = scale * scale;
    }
  r[6] = carry;
}

ALIASED (call_inside)
{
  u64 carry = 0;
  EACH (i, 0, 6)
    {
      carry = add_row (r + i, a + i, b + i, carry, 1);
      if (i == 2)
        r[10] = next_limb (0);
    }
  r[6] = carry;
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-shrink {carry_in streamed modular_add add_complement} } } */
/* { dg-final { scan-function-times carry_in {\tadc[sq]} 4 } } */
/* { dg-final { scan-function-times streamed {\tadc[sq]} 5 } } */
/* { dg-final { scan-function-times modular_add {\t(csel|cmov)} 4 } } */
/* { dg-final { scan-function-times modular_add {\t(cset|cmp|tst)} 1 { target aarch64*-*-* } } } */
/* { dg-final { scan-function rolled_subtract {\t(sbcs|sbbq)} } } */
