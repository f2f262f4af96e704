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

KERNEL uint32_t by_bound (unsigned i) { return WORD (table, i, 0); }
KERNEL uint32_t no_bound (struct open_ended *s, unsigned i) { return WORD (s->data, i, 0); }

/* The bound holds only where the array is indexed.  */
KERNEL uint32_t
bound_elsewhere (uint8_t *p, unsigned i, int small)
{
  uint32_t word = WORD (p, i, 0);
  return small ? word + table[i] : word;
}

static __attribute__ ((noipa)) void
leave_if_large (unsigned i, uint32_t word)
{
  SHOW (word);
  if (i > 299)
    exit (0);
}

KERNEL uint32_t
bound_after_call (uint8_t *p, unsigned i)
{
  leave_if_large (i, WORD (p, i, 0));
  return table[i];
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
      SHOW (bound_elsewhere (p, i, i >= 0));
      SHOW (truncated (p, i));
      SHOW (shifted (p, (1 << 30) + i));
      SHOW (regrouped (p, INT32_MAX, i + 2));
    }
  p[6 * 300000000 + 2] = p[6 * 300000000 + 4] = 77;
  SHOW (strength_reduced (p, 1, 300000000));
  SHOW (bound_after_call (p, 7));
  SHOW (bound_after_call (p, -2));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-not by_range {ldrb|movzb} } } */
/* { dg-final { scan-function-not above_zero {ldrb|movzb} } } */
/* { dg-final { scan-function-not by_bits {ldrb|movzb} } } */
/* { dg-final { scan-function-not disjoint {ldrb|movzb} } } */
/* { dg-final { scan-function-not by_bound {ldrb|movzb} } } */
/* { dg-final { scan-function-not sign_clear {ldrb|movzb} } } */
