/* Each proof that an index does not wrap, beside a near miss that does.  */
/* { dg-do run } */

#include "wide-buffer.h"

#define WORD(p, i, k) \
  (p[(i) + k] | p[(i) + (k + 1)] << 8 | p[(i) + (k + 2)] << 16 \
   | (uint32_t) p[(i) + (k + 3)] << 24)

uint8_t table[300];
struct open_ended { int count; uint8_t data[4]; };

KERNEL uint32_t by_range (uint8_t *p, unsigned i) { return i < -3u ? WORD (p, i, 0) : 0; }
KERNEL uint32_t past_range (uint8_t *p, unsigned i) { return i < -2u ? WORD (p, i, 0) : 0; }

KERNEL uint32_t above_zero (uint8_t *p, unsigned i) { return i - 2 < 999 ? WORD (p, i, -2) : 0; }
KERNEL uint32_t below_zero (uint8_t *p, unsigned i) { return i - 1 < 999 ? WORD (p, i, -2) : 0; }

KERNEL uint32_t by_bits (uint8_t *p, unsigned i) { return WORD (p, i * 4, 0); }
KERNEL uint32_t past_bits (uint8_t *p, unsigned i) { return WORD (p, i * 4, 1); }

KERNEL uint32_t
disjoint (uint8_t *p, int i)
{
  i <<= 2;
  return p[i] | p[i ^ 1] << 8 | p[i | 2] << 16 | (uint32_t) p[i | 3] << 24;
}

KERNEL uint32_t
overlapping (uint8_t *p, int i)
{
  i <<= 1;
  return p[i] | p[i ^ 1] << 8 | p[i | 2] << 16 | (uint32_t) p[i | 3] << 24;
}

/* With a clear sign bit, both extensions are the same.  */
#define MIXED(p, i) (p[i] | p[(unsigned) i + 1L] << 8)
KERNEL uint32_t sign_clear (uint8_t *p, int i) { return i >= 0 ? MIXED (p, i) : 0; }
KERNEL uint32_t sign_unknown (uint8_t *p, int i) { return i >= -1 ? MIXED (p, i) : 0; }

/* An array's bound is no proof.  */
KERNEL uint32_t by_bound (unsigned i) { return WORD (table, i, 0); }
KERNEL uint32_t no_bound (struct open_ended *s, unsigned i) { return WORD (s->data, i, 0); }

/* The tests on the way to an access count, however they are joined.  */
KERNEL uint32_t by_other (uint8_t *p, unsigned i, unsigned n) { return i < n / 2 ? WORD (p, i, 0) : 0; }
KERNEL uint32_t past_other (uint8_t *p, unsigned i, unsigned n) { return i < n ? WORD (p, i, 0) : 0; }
KERNEL uint32_t by_both (uint8_t *p, unsigned i, int n) { return (i < 99) & (n > 0) ? WORD (p, i, 0) : 0; }
KERNEL uint32_t by_either (uint8_t *p, unsigned i, int n) { return (i < 99) | (n > 0) ? WORD (p, i, 0) : 0; }
KERNEL uint32_t by_low_byte (uint8_t *p, unsigned i) { return (uint8_t) (i + 5) < 99 ? WORD (p, i, 0) : 0; }

KERNEL uint32_t
after_join (uint8_t *p, unsigned i)
{
  if (i > 99)
    SHOW (i);
  return WORD (p, i, 0);
}

KERNEL uint32_t
by_counter (uint8_t *p, unsigned n)
{
  uint32_t sum = 0;
  for (unsigned i = 0; i < (n & 0xffff); i++)
    sum = sum * 3 + WORD (p, i, 0);
  return sum;
}

/* The limit moves, so the counter can pass it.  */
KERNEL uint32_t
past_counter (uint8_t *p, const uint8_t *limits)
{
  uint32_t sum = 0;
  unsigned i = 3;
  do
    sum = sum * 3 + WORD (p, i, 0);
  while (--i != *limits++ % 2u && *limits < 9);
  return sum;
}

KERNEL uint32_t
truncated (uint8_t *p, int i)
{
  return p[(uint8_t) i] | p[(uint8_t) (i + 1)] << 8 | p[(uint8_t) (i + 2)] << 16
         | (uint32_t) p[(uint8_t) (i + 3)] << 24;
}

/* GCC defines a shift into the sign bit.  */
KERNEL int
shifted (uint8_t *p, int i)
{
  return p[i << 1] + 3 * p[(i + 1) << 1] + 5 * p[(i + 2) << 1] + 7 * p[(i + 3) << 1];
}

/* (i - 8) + j is in range although i + j is not.  */
KERNEL int
regrouped (uint8_t *p, int i, int j)
{
  int a = i - 8, b = i - 7, c = i - 6;
  return p[a + j] + 3 * p[b + j] + 5 * p[c + j];
}

/* GCC makes the second index as the first plus 11 * w, which overflows.  */
KERNEL int
strength_reduced (uint8_t *p, int k, int w)
{
  int base = k + 1, x = base + w * -5, y = base + w * 6;
  return p[x] * p[x + 2] + p[y] * p[y + 2];
}

int
main (void)
{
  uint8_t *p = wide_buffer ();
  for (int i = 0; i < 300; i++)
    table[i] = p[i];
  for (int i = -5; i < 5; i++)
    {
      SHOW (by_range (p, i));
      SHOW (past_range (p, i));
      SHOW (above_zero (p, i));
      SHOW (below_zero (p, i));
      SHOW (by_bits (p, i));
      SHOW (past_bits (p, i));
      SHOW (disjoint (p, i));
      SHOW (overlapping (p, i));
      SHOW (sign_clear (p, i));
      SHOW (sign_unknown (p, i));
      SHOW (by_bound (i + 5));
      SHOW (no_bound ((struct open_ended *) p, i));
      SHOW (by_other (p, i, -1));
      SHOW (past_other (p, i, -1));
      SHOW (by_both (p, i, 1));
      SHOW (by_either (p, i, 1));
      SHOW (by_low_byte (p, i));
      SHOW (after_join (p, i));
      SHOW (by_counter (p, i + 5));
      SHOW (truncated (p, i));
      SHOW (shifted (p, (1 << 30) + i));
      SHOW (regrouped (p, INT32_MAX, i + 2));
    }
  p[6 * 300000000 + 2] = p[6 * 300000000 + 4] = 77;
  SHOW (strength_reduced (p, 1, 300000000));
  SHOW (past_counter (p, (const uint8_t[]){ 0, 0, 1, 0, 0, 0, 0, 9 }));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-not by_range {ldrb|movzb} } } */
/* { dg-final { scan-function-not above_zero {ldrb|movzb} } } */
/* { dg-final { scan-function-not by_bits {ldrb|movzb} } } */
/* { dg-final { scan-function-not disjoint {ldrb|movzb} } } */
/* { dg-final { scan-function by_bound {ldrb|movzb} } } */
/* { dg-final { scan-function-not sign_clear {ldrb|movzb} } } */
/* { dg-final { scan-function-not by_other {ldrb|movzb} } } */
/* { dg-final { scan-function-not by_both {ldrb|movzb} } } */
/* { dg-final { scan-function-not by_counter {ldrb|movzb} } } */
