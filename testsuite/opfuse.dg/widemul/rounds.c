/* Rows and columns of every length, on whole limbs and on digits.  Each kind of
   exit test is counted exactly, and each kind of overlap is seen.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fno-tree-vectorize -fno-strict-aliasing -fplugin-arg-opfuse-dump=widemul" } */
#include "limbs.h"

/* Lengths from 1 to 13, and a result from 13 limbs below an input to 13 above.  */
#define STREAM(name, ...)                                                      \
  __attribute__ ((noipa)) u64 name (u64 *r, const u64 *a, const u64 *b, long n) \
  {                                                                            \
    u64 carry = 0, factor = b[13];                                             \
    u32 *r32 = (u32 *)r;                                                       \
    const u32 *a32 = (const u32 *)a, *b32 = (const u32 *)b;                    \
    __VA_ARGS__;                                                               \
    return carry;                                                              \
  }                                                                            \
  TEST (run_##name)                                                            \
  {                                                                            \
    long n = 1 + seed % 13, shift = (seed >> 20) % 27;                         \
    u64 all[60];                                                               \
    for (int i = 0; i < 60; i++)                                               \
      all[i] = i % 2 ? a[i / 2] : b[i / 2];                                    \
    r[39] = name (r, a, b, n);                                                 \
    r[38] = name (all + shift, all + 13, b, n);                                \
    r[37] = name (all + shift, a, all + 13, n);                                \
    for (int i = 0; i < 60; i++)                                               \
      r[36] = r[36] * 3 + all[i];                                              \
  }
#define STEP(i) r[i] = mac (r[i], a[i], factor, &carry)
#define ADD(i) { u128 t = (u128)a[i] + b[i] + carry; r[i] = t; carry = t >> 64; }
#define HIDDEN(type, x) ({ type hidden = x; __asm__ ("" : "+r" (hidden)); hidden; })

/* Columns.  */
STREAM (overflows, u128 s = 0; for (long i = 0; i < n; i++) { u128 p = (u128)a[i] * b[i]; s += p; carry += s < p; } put_wide (r, s))
STREAM (three_limbs, u64 x = r[0], y = r[1]; for (int i = 0; i < n; i++) { u128 p = (u128)a[i] * b[n - i]; u64 high = p >> 64; x += p; high += x < (u64)p; y += high; carry += y < high; } r[0] = x; r[1] = y)
STREAM (two_sums, u128 x = 0, y = 0; for (long i = 0; i < n; i++) { u128 p = (u128)a[i] * b[13 - i]; x += (u64)p; y += p >> 64; } put_wide (r, x); put_wide (r + 2, y))
STREAM (column_60, u128 s = wide (r); for (b += 13; n--;) s += (u128)*a++ * *b--; put_wide (r, s))
STREAM (column_28, for (int i = 0; i < n; i++) carry += (u64)a32[i] * b32[13 - i])

/* Rows.  */
STREAM (add, for (long i = 0; i < n; i++) ADD (i))
STREAM (subtract, for (long i = 0; i < n; i++) { u128 t = (u128)a[i] - b[i] - carry; r[i] = t; carry = t >> 127; })
STREAM (subtract_int, int c = 0; for (n /= 4; n--; a += 4, b += 4, r += 4) INNER_EACH (i, 0, 4) { u64 x = a[i], y = b[i], t = x - c; c = (t > x) + (t < y); r[i] = t - y; } carry = c)
STREAM (add_downwards, while (n--) ADD (n))
STREAM (digits_60, for (long i = 0; i < n; i++) { u128 t = (u128)a[i] * factor + r[i] + carry; r[i] = (u64)t << 4 >> 4; carry = t >> 60; })
STREAM (digits_31, for (long i = 0; i < n; i++) { u64 z = r32[i + 1] + (u64)a32[i + 1] * (u32)factor + (u64)b32[i + 1] * (u32)n + carry; r32[i] = z & 0x7fffffff; carry = z >> 31; })
STREAM (signed_digits, int c = 0; for (long i = 0; i < n; i++) { int t = a32[i] - b32[i] + c; r32[i] = t & 0x3ffffff; c = t >> 26; } carry = c)
STREAM (montgomery, u64 other = 0; for (long i = 1; i <= n; i++) r[i - 1] = mac (mac (r[i], a[i], factor, &carry), b[i], n, &other); carry ^= other)
STREAM (reloads_factor, for (long i = 0; i < n; i++) r[i] = mac (r[i], b[i], *a, &carry))
STREAM (loads_after_store, u64 sum = 0; for (long i = 0; i < n; i++) { r[i] = mac (r[i], b[i], factor, &carry); sum += a[i]; } carry ^= sum)
STREAM (opposite, for (long i = 0; i < n; i++) r[i] = mac (r[i], a[12 - i], factor, &carry))
STREAM (result_falls, for (long i = 0; i < n; i++) r[12 - i] = mac (0, a[i], factor, &carry))

/* The carry's register has other uses, or the flag comes back as another.  */
STREAM (stores_carry, for (long i = 0; i < n; i++) { u128 t = (u128)a[i] + b[i] + carry; r[i] = carry; carry = t >> 64; })
STREAM (stores_last_carry, for (long i = 0; i < n; i++) { u128 t = (u128)a[i] + b[i] + carry; r[i] = carry = t >> 64; })
STREAM (inverts_carry, for (long i = 0; i < n; i += 2) { ADD (i) ADD (i + 1) carry ^= 1; })
STREAM (sums_carries, u64 sum = 0; for (; n > 3; n -= 4, a += 4, b += 4, r += 4) { INNER_EACH (i, 0, 4) ADD (i) sum = sum * 4 + carry; } carry += 2 * sum)
STREAM (adds_then_subtracts, for (long i = 0; i < n; i += 2) { ADD (i) u128 t = (u128)a[i + 1] - b[i + 1] - carry; r[i + 1] = t; carry = t >> 127; })

/* Counters at the ends of their types, and loops whose first test fails.  */
#define COUNTED(name, type, first, last, step, test)                           \
  STREAM (name, type k = HIDDEN (type, first), end = HIDDEN (type, last);      \
          do { STEP (0); r++, a++; } while (k += step, test); carry += k)
COUNTED (up_to_max, u32, -1U - n, -1U, 1, k < end)
COUNTED (through_zero, u32, -3U, n - 3, 1, k != end)
COUNTED (from_wrap, u32, -1U, n - 2 < 0 ? 0 : n - 2, 1, k <= end)
COUNTED (signed_by_fours, int, -20, 3 * n - 30, 4, k < end)
COUNTED (down_by_twos, int, n, -n / 2 + 4, -2, k >= end)
COUNTED (far_behind, int, 0x7ffffff0, n & 1 ? -0x7ffffff0 - n : 0x7ffffff0 + n, 1, k < end)
COUNTED (wide_by_eights, u64, 1UL << 63, (1UL << 63) + 7 * n - 20, 8, k <= end)

/* These get no rounds.  */
COUNTED (runs_until_wrap, u32, -n, 5, 1, k > end)
COUNTED (by_threes, u32, 0, 3 * n, 3, k < end)
STREAM (reads_half_of_result, for (long i = 0; i < n; i++) r[i + 1] = mac (r32[2 * i + 1], a[i], factor, &carry))
STREAM (wide_sums, for (long i = 0; i < n; i++) put_wide (r + 2 * i, wide (r + 2 * i) + (u128)a[i] * factor))

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function three_limbs {(\tadcs.*\n(\t[^b].*\n)*){4}} { target aarch64*-*-* } } } */
/* { dg-final { scan-function overflows {(\tadcs.*\n(\t[^b].*\n)*){4}} { target aarch64*-*-* } } } */
/* { dg-final { scan-function column_28 {(\tumaddl.*\n(\t[^b].*\n)*){4}} { target aarch64*-*-* } } } */
/* { dg-final { scan-function add {(\tadcs.*\n(\t[^bc].*\n)*){4}\tcbnz} { target aarch64*-*-* } } } */
/* { dg-final { scan-function subtract {(\tsbcs.*\n(\t[^bc].*\n)*){4}\tcbnz} { target aarch64*-*-* } } } */
/* { dg-final { scan-function subtract_int {(\tsbcs.*\n(\t[^bc].*\n)*){4}\tcbnz} { target aarch64*-*-* gcc>=12 } } } */
/* { dg-final { scan-function add {\tldp\t.*\], 32\n} { target aarch64*-*-* } } } */
/* { dg-final { scan-function add {\tstp\t.*\], 32\n} { target aarch64*-*-* } } } */
/* { dg-final { scan-dump-times widemul_traces {no fast version} 4 { target aarch64*-*-* } } } */
