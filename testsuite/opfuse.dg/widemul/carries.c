/* Every spelling of a carry gives one chain.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-dump=widemul" } */
#include "limbs.h"

#define CHAIN(name, ...)                                                       \
  TEST (name)                                                                  \
  {                                                                            \
    u64 c = 0;                                                                 \
    EACH (i, 0, 5)                                                             \
      {                                                                        \
        u64 x = a[i], y = b[i], s, t;                                          \
        __VA_ARGS__;                                                           \
        r[i] = s;                                                              \
      }                                                                        \
    r[6] = c;                                                                  \
  }

CHAIN (add_wide, u128 w = (u128)x + y + c; s = w; c = w >> 64)
CHAIN (add_byte_carry, u128 w = (u128)(unsigned char)c + x + y; s = w; c = (unsigned char)(w >> 64))
CHAIN (add_compare, t = x + c; c = t < c; s = t + y; c += s < y)
CHAIN (add_compare_or, t = x + y; s = t + c; c = (t < x) | (s < t))
CHAIN (add_builtin, int p = __builtin_add_overflow (x, y, &t); c = p | __builtin_add_overflow (t, c, &s))
CHAIN (add_zero_test, t = x + y; s = t + c; c = (t < x) | (c & (s == 0)))
CHAIN (add_top_bits, s = x + y + c; c = ((x & y) | ((x | y) & ~s)) >> 63)
CHAIN (add_branches, t = x + c; c = 0; if (t < x) c++; s = t + y; if (s < y) c++)
CHAIN (add_branch_sets, t = x + c; c = t < x; s = t + y; if (s < y) c = 1)
CHAIN (sub_wide, u128 w = (u128)x - y - c; s = w; c = (u64)(w >> 64) & 1)
CHAIN (sub_signed, s128 w = (x - (s128)(unsigned char)c) - y; s = w; c = (unsigned char)(0 - (signed char)(w >> 64)))
CHAIN (sub_sign_bit, u128 w = (u128)x - y - c; s = w; c = w >> 127)
CHAIN (sub_negative, s128 w = (s128)x - y - c; s = w; c = w < 0)
CHAIN (sub_compare, t = x - y; s = t - c; c = (x < y) | (t < c))
CHAIN (sub_compare_result, t = x - y; s = t - c; c = (t > x) + (s > t))
CHAIN (sub_builtin, int p = __builtin_sub_overflow (x, y, &t); c = p | __builtin_sub_overflow (t, c, &s))
CHAIN (sub_sum_first, t = y + c; c = t < c; s = x - t; c += s > x)
CHAIN (sub_top_bits, s = x - y - c; c = ((~x & y) | (~(x ^ y) & s)) >> 63)
#if __GNUC__ >= 14 && defined __aarch64__
CHAIN (add_addcl, s = __builtin_addcl (x, y, c, &c))
CHAIN (sub_subcl, s = __builtin_subcl (x, y, c, &c))
#endif

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-times add_wide {\tadc[sq]} 4 } } */
/* { dg-final { scan-function-times add_byte_carry {\tadc[sq]} 4 } } */
/* { dg-final { scan-function-times add_compare {\tadc[sq]} 4 } } */
/* { dg-final { scan-function-times add_compare_or {\tadc[sq]} 4 } } */
/* { dg-final { scan-function-times add_builtin {\tadc[sq]} 4 } } */
/* { dg-final { scan-function-times add_zero_test {\tadc[sq]} 4 } } */
/* { dg-final { scan-function-times add_top_bits {\tadc[sq]} 4 } } */
/* From GCC 13 on these branches go, but jump threading leaves the first carry out of the chain.  */
/* { dg-final { scan-function-times add_branches {\tadc[sq]} 4 { target gcc<13 } } } */
/* { dg-final { scan-function-not add_branches {\.L} } } */
/* { dg-final { scan-function-times add_branch_sets {\tadc[sq]} 4 } } */
/* { dg-final { scan-function-times sub_wide {\t(sbcs|sbbq)} 4 } } */
/* { dg-final { scan-function-times sub_signed {\t(sbcs|sbbq)} 4 } } */
/* { dg-final { scan-function-times sub_sign_bit {\t(sbcs|sbbq)} 4 } } */
/* { dg-final { scan-function-times sub_negative {\t(sbcs|sbbq)} 4 } } */
/* { dg-final { scan-function-times sub_compare {\t(sbcs|sbbq)} 4 } } */
/* { dg-final { scan-function-times sub_compare_result {\t(sbcs|sbbq)} 4 } } */
/* { dg-final { scan-function-times sub_builtin {\t(sbcs|sbbq)} 4 } } */
/* { dg-final { scan-function-times sub_sum_first {\t(sbcs|sbbq)} 4 } } */
/* { dg-final { scan-function-times sub_top_bits {\t(sbcs|sbbq)} 4 } } */
/* { dg-final { scan-function-times add_addcl {\tadcs} 4 { target aarch64*-*-* gcc>=14 } } } */
/* { dg-final { scan-function-times sub_subcl {\tsbcs} 4 { target aarch64*-*-* gcc>=14 } } } */
