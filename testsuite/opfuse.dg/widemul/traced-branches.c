/* Both ways after a test are traced, so neither may do harm when it is not taken.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fno-ssa-phiopt -fplugin-arg-opfuse-dump=widemul" } */
#include "limbs.h"

/* A sum whose carries are branches, with a statement of interest in it.  */
#define CASE(name, ...)                                                        \
  TEST (name)                                                                  \
  {                                                                            \
    u64 c = 0, extra = b[8], k = b[9];                                         \
    for (int i = 0; i < 6; i++)                                                \
      {                                                                        \
        u64 x = a[i], t = x + c, s = t + b[i];                                 \
        c = 0;                                                                 \
        if (t < x)                                                             \
          c++;                                                                 \
        if (s < t)                                                             \
          c++;                                                                 \
        r[i] = s;                                                              \
        __VA_ARGS__;                                                           \
      }                                                                        \
    r[6] = c, r[7] = extra;                                                    \
  }

__attribute__ ((noipa)) u64 count (void) { static u64 calls; return ++calls; }

CASE (plain)
CASE (nested, if (s < k) { if (x < k) extra += 2; else extra ^= s; } else if (c) extra--)
CASE (either, if (s < k || x == k) extra = ~extra)
CASE (both, if (s < k && x > k) extra += s; else extra -= 3)
/* Ways that part and meet in several steps, after a chain.  */
#define JOIN(name, ...)                                                        \
  TEST (name)                                                                  \
  {                                                                            \
    u64 c = 0, x = b[8], y = b[9], z = b[10], extra = b[11];                   \
    for (int i = 0; i < 8; i++)                                                \
      r[i] = mac (r[i], a[i], x, &c);                                          \
    __VA_ARGS__;                                                               \
    r[8] = c, r[9] = extra * extra;                                            \
  }
JOIN (ladder, if (c < x) extra += y; else if (c < y) extra ^= z; else if (c < z) extra *= 3)
JOIN (tree, if (c < x) extra = y < z ? extra + x : extra ^ y; else extra = z < c ? extra * z : ~extra)
JOIN (crossing, if ((c < x && y < z) || (c == y && x < z)) extra *= c)

CASE (signed_test, if ((s64)s < (s64)k) extra += 4)
CASE (wide_test, if (((u128)s << 64 | x) < ((u128)k << 64 | extra)) extra++)
CASE (signed_wide_test, if ((s128)((u128)s << 64 | x) < (s128)(s64)k) extra++)
CASE (minimum, extra = s < extra ? s : extra)
CASE (would_overflow, if (s < 100) extra += (s64)s * (1L << 55) >> 60)
CASE (would_shift_far, if (s < 64) extra += k >> s)
CASE (would_divide_by_zero, if (s) extra += k / s)
CASE (would_divide_constant_by_zero, if (s == k + 1 && s == ~k + 5) extra += 60 / (i - 3))
CASE (calls, if (s < k) extra += count ())
CASE (leaves_early, if (s == k) break)
CASE (returns_early, if (s == k) return)
CASE (switches, switch (s & 7) { case 0: extra++; break; case 2: extra *= s; break; case 3: extra ^= x; break; case 5: extra -= k; break; case 6: extra = -extra; })
CASE (has_real, extra += (double)(u32)s * 0.5)
CASE (has_bit_field, struct { u64 low : 5, high : 59; } *p = (void *)(r + 9); p->low = s)
CASE (has_barrier, __asm__ ("" : "+r" (extra)); extra += s)
CASE (has_instruction, __asm__ volatile ("nop" : "+r" (extra)))

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-not plain {\.L} } } */
/* { dg-final { scan-function-not tree {\.L} { target aarch64*-*-* } } } */
/* { dg-final { scan-function-not crossing {\.L} { target aarch64*-*-* } } } */
/* { dg-final { scan-function-not wide_test {\.L} } } */
/* { dg-final { scan-function-not has_barrier {\.L} } } */
/* { dg-final { scan-function has_instruction {nop} } } */
