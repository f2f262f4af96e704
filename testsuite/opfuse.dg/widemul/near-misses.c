/* Look-alikes of carries.  Each computes something else than a plain chain.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-dump=widemul" } */
#include "limbs.h"

#define CHAIN(name, first, ...)                                                \
  TEST (name)                                                                  \
  {                                                                            \
    u64 c = first;                                                             \
    EACH (i, 0, 4)                                                             \
      {                                                                        \
        u64 x = a[i], y = b[i], s, t;                                          \
        __VA_ARGS__;                                                           \
        r[i] = s;                                                              \
      }                                                                        \
    r[6] = c;                                                                  \
  }

CHAIN (carry_in_of_two, b[8] % 3, t = x + y; s = t + c; c = (t < x) | (s < t))
CHAIN (one_comparison, 0, s = x + y + c; c = s < x)
CHAIN (signed_comparison, 0, t = x + c; c = t < c; s = t + y; c += (s64)s < (s64)y)
CHAIN (less_or_equal, 0, t = x + c; c = t < c; s = t + y; c |= s <= y)
CHAIN (top_bits_of_word, b[8], s = x + y + c; c = ((x & y) | ((x | y) & ~s)) >> 63)
CHAIN (other_truth_table, 0, s = x + y + c; c = ((x & y) | ((x | y) & s)) >> 63)
CHAIN (borrow_as_limb, 0, u128 w = (u128)x - y - c; s = w; c = w >> 64)
CHAIN (byte_of_borrow, 0, u128 w = (u128)x - y - c; s = w; c = (unsigned char)(w >> 64))
CHAIN (signed_overflow, 0, s64 z; int p = __builtin_add_overflow ((s64)x, (s64)y, &z); t = z; c = p + __builtin_add_overflow (t, c, &s))
CHAIN (signed_result, 0, s64 z; int p = __builtin_add_overflow (x, y, &z); t = z; c = p + __builtin_add_overflow (t, c, &s))
CHAIN (signed_operand, 0, int p = __builtin_add_overflow (x, (s64)y, &t); c = p + __builtin_add_overflow (t, c, &s))
CHAIN (narrow_result, 0, u32 z; int p = __builtin_add_overflow (x, y, &z); t = z; c = p + __builtin_add_overflow (t, c, &s))
CHAIN (sign_extended, 0, u128 w = (u128)x + (s64)y + c; s = w; c = w >> 64)
CHAIN (signed_high_half, 0, s128 w = (s128)(s64)x * (s64)y; t = w >> 64; u128 v = (u128)t + c + x; s = v; c = v >> 64)
CHAIN (shift_of_63, 0, u128 w = (u128)x + y + c; s = w; c = w >> 63)
CHAIN (branch_does_more, 0, t = x + c; c = 0; if (t < x) c++, y ^= 1; s = t + y; if (s < y) c++)
CHAIN (branch_sets_word, 2, t = x + c; s = t + y; if (t < x) c = 1; if (s < y) c += 3)
CHAIN (branch_sets_limb, b[20], x += c; c = x < c; t = x + y; s = b[i + 8]; if (t < x) s = 1; s ^= t)
CHAIN (branch_sets_two, 0, t = x + c; c = t < x; s = t + y; u64 d = b[i + 8] & 1; if (s < y) c = 1, d = 1; r[i + 8] = d)

TEST (mask_of_three_values)
{
  u128 low = (u128)a[0] + b[0], high = (u128)a[1] + b[1] + (u64)(low >> 64);
  u128 d0 = (u128)(u64)low - b[2], d1 = (u128)(u64)high - b[3] - ((u64)(d0 >> 64) & 1);
  u64 mask = (u64)(high >> 64) - ((u64)(d1 >> 64) & 1);
  r[0] = ((u64)low & mask) | ((u64)d0 & ~mask);
  r[1] = ((u64)high & mask) | ((u64)d1 & ~mask);
}

/* A store must not pass a load that reads it, a call, or another store.  */
ALIASED (stores_stay)
{
  u64 carry = 0;
  EACH (i, 0, 4)
    r[i] = mac (r[i], a[i], b[0], &carry);
  r[4] = carry;
}

struct triple { u64 limb[3]; };
TEST (store_before_copy)
{
  u64 carry = 0;
  EACH (i, 0, 6)
    {
      r[i] = mac (a[i + 8], a[i], b[0], &carry);
      if (i == 2)
        *(struct triple *)(r + b[1] % 2) = (struct triple){};
    }
}

static u64 watched[4];
__attribute__ ((noipa)) static u64
peek (void)
{
  return watched[0] ^ watched[1];
}

TEST (store_before_call)
{
  u64 carry = 0, t[4];
  EACH (i, 0, 4)
    {
      watched[i] = t[i] = mac (a[i], a[i + 4], b[0], &carry);
      if (i == 1)
        r[8] = peek ();
    }
  r[0] = t[3] + carry;
}

/* { dg-final { same-output-as-stock } } */
