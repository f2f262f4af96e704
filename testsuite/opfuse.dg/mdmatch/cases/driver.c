/* Runs both builds of each case on the same inputs, and compares.  Inputs are
   edge values and random ones; for 8-bit lanes they also cover all pairs of b
   and c, and all values of wb.  */

#include "table.h"
#include <arm_neon.h>
#include <fenv.h>
#include <stdio.h>
#include <string.h>

enum
{
  EXHAUSTIVE_CALLS = 65536 / 8,
  SAMPLED_CALLS = 2048,
  CALLS = EXHAUSTIVE_CALLS + SAMPLED_CALLS / 8
};

/* The arguments of a case, of which WA to WC have lanes twice as wide.  */
enum { A, B, C, WA, WB, WC, D, Q, ARGUMENTS };

/* Every vector and float argument has a register of its own, so one type of
   function serves for all.  */
typedef uint8x16_t v;
typedef v expression (v, v, v, v, v, v, v, v);
typedef uint64_t loop (void *, void *, const void *, const void *, const void *);

extern const struct test_case __start_with[], __stop_with[], __start_without[];
static v inputs[ARGUMENTS][CALLS];

static uint64_t
next_random (void)
{
  static uint64_t x = 88172645463325252;
  x ^= x << 13, x ^= x >> 7, x ^= x << 17;
  return x;
}

/* Mostly a power of two or its negative, give or take a little.  */
static uint64_t
integer_sample (unsigned bits)
{
  uint64_t r = next_random ();
  unsigned exponents[] = { 0, bits / 2 - 1, bits / 2, bits - 1, (r >> 32) % bits };
  uint64_t edge = (1ull << exponents[(r >> 8) % 5]) + (r >> 16) % 5 - 2;
  return r % 4 == 0 ? next_random () : r & 4 ? edge : -edge;
}

static unsigned
fraction_bits (unsigned bits)
{
  return bits == 16 ? 10 : bits == 32 ? 23 : 52;
}

/* Zeros, denormals, infinities and NaNs; 1 and 2, which cancel exactly; numbers
   near 1, which round; and anything.  */
static uint64_t
float_sample (unsigned bits)
{
  uint64_t r = next_random (), sign = 1ull << (bits - 1);
  uint64_t unit = 1ull << fraction_bits (bits), fraction = next_random () % unit;
  uint64_t one = sign / 2 - unit, infinity = sign - unit;
  uint64_t kinds[] = { 0, fraction, infinity, infinity + fraction, infinity - 1,
                       one, one, one, one + unit, one + fraction, one + fraction,
                       one + fraction, one - fraction, next_random () };
  return kinds[r % 14] ^ (r >> 32 & 1 ? sign : 0);
}

/* Returns the number of calls to make.  */
static unsigned
make_inputs (unsigned bits, enum lanes lanes)
{
  unsigned calls = bits == 8 ? CALLS : SAMPLED_CALLS;
  for (int i = 0; i < ARGUMENTS; i++)
    {
      unsigned width = i >= WA && i <= WC && bits < 64 ? 2 * bits : bits;
      for (unsigned at = 0; at < 16 * calls; at += width / 8)
        {
          uint64_t x = lanes == INTEGER ? integer_sample (width) : float_sample (width);
          memcpy ((char *)inputs[i] + at, &x, width / 8);
        }
    }
  if (bits == 8)
    for (unsigned n = 0; n < 65536; n++)
      {
        inputs[B][n / 8][n % 8] = inputs[C][n / 8][n % 8 + 8] = n;
        inputs[C][n / 8][n % 8] = inputs[B][n / 8][n % 8 + 8] = n >> 8;
        memcpy ((char *)inputs[WB] + 2 * n, &n, 2);
      }
  return calls;
}

/* Which NaN arithmetic gives is up to the compiler.  */
static int
same_results (const struct test_case *t, const void *x, const void *y, unsigned bytes)
{
  if (t->lanes == INTEGER)
    return memcmp (x, y, bytes) == 0;
  uint64_t sign = 1ull << (t->bits - 1);
  uint64_t infinity = sign - (1ull << fraction_bits (t->bits));
  for (unsigned at = 0; at < bytes; at += t->bits / 8)
    {
      uint64_t p = 0, q = 0;
      memcpy (&p, (const char *)x + at, t->bits / 8);
      memcpy (&q, (const char *)y + at, t->bits / 8);
      if (p != q && !((p & ~sign) > infinity && (q & ~sign) > infinity)
          && !(t->lanes != FLOAT && ((p | q) & ~sign) == 0))
        return 0;
    }
  return 1;
}

static int
same_expression (const struct test_case *t[2], unsigned calls)
{
  for (unsigned n = 0; n < calls; n++)
    {
      v results[2];
      for (int side = 0; side < 2; side++)
        results[side] = ((expression *)t[side]->function) (
            inputs[A][n], inputs[B][n], inputs[C][n], inputs[WA][n],
            inputs[WB][n], inputs[WC][n], inputs[D][n], inputs[Q][n]);
      if (!same_results (t[0], results, results + 1, t[0]->result_bytes))
        return 0;
    }
  return 1;
}

/* A loop may read twice its length.  */
static int
same_loop (const struct test_case *t[2], unsigned calls)
{
  unsigned vectors = LOOP_LENGTH * t[0]->bits / 128;
  for (unsigned n = 0; n + 2 * vectors <= calls; n += vectors)
    {
      static v a[2][LOOP_LENGTH], wa[2][LOOP_LENGTH];
      uint64_t sums[2];
      for (int side = 0; side < 2; side++)
        {
          memcpy (a[side], &inputs[A][n], 16 * vectors);
          memcpy (wa[side], &inputs[WA][n], 32 * vectors);
          sums[side] = ((loop *)t[side]->function) (
              a[side], wa[side], &inputs[B][n], &inputs[C][n], &inputs[WB][n]);
        }
      if (sums[0] != sums[1] || !same_results (t[0], a[0], a[1], 16 * vectors)
          || memcmp (wa[0], wa[1], 32 * vectors) != 0)
        return 0;
    }
  return 1;
}

int
main (void)
{
  static const int modes[] = { FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO };
  unsigned calls = 0, failures = 0, count = __stop_with - __start_with;
  for (unsigned i = 0; i < count; i++)
    {
      const struct test_case *t[2] = { __start_with + i, __start_without + i };
      if (i == 0 || t[0]->bits != t[0][-1].bits || t[0]->lanes != t[0][-1].lanes)
        calls = make_inputs (t[0]->bits, t[0]->lanes);
      int same = strcmp (t[0]->label, t[1]->label) == 0;
      for (int m = 0; m < (t[0]->lanes == FLOAT_ANY_ROUNDING ? 4 : 1); m++)
        {
          fesetround (modes[m]);
          same &= t[0]->result_bytes ? same_expression (t, calls) : same_loop (t, calls);
        }
      if (!same)
        printf ("differs: %s\n", t[0]->label);
      failures += !same;
    }
  printf ("%u cases, %u differ\n", count, failures);
  return failures != 0;
}
