/* Loops with 32-bit indices are vectorized, and still right when they wrap.  */
/* { dg-do run } */
/* { dg-additional-options "-ftree-vectorize -fplugin-arg-opfuse-dump=extdist" } */

#include "../gepsplit/wide-buffer.h"

uint8_t out[64], table[1000];

#define LOOP(name, header, value) \
  KERNEL void name (uint8_t *restrict to, const uint8_t *restrict p, \
                    unsigned start, unsigned n, unsigned step) \
  { \
    for header \
      to[i] = (value) * 3; \
  }
#define UP (unsigned i = 0; i < n; i++)

LOOP (offset, UP, p[start + i])
LOOP (neighbours, UP, p[start + i] + p[start + i + 2] + p[start + i - 1])
LOOP (scaled, UP, p[start + 2 * i] + p[start + 2 * i + 1])
LOOP (downward, UP, p[start - i])
LOOP (downward_pair, UP, p[start - i] + p[start - i + 2])
LOOP (signed_index, UP, p[(int) (start + i)])
LOOP (signed_downward, UP, p[(int) (start - i)])
LOOP (sixteen_bits, UP, p[(uint16_t) (start + i)])
LOOP (two_families, UP, p[start + i] + p[step + i])
LOOP (strided, UP, p[start + i * step] + p[start + i * step + 1] + p[start + i * step + 3])
LOOP (wide_counter, (size_t i = 0; i < n + (size_t) step % 2; i++), p[start++])
LOOP (subscript, UP, table[start % 500 + i + step % 2 * start])

KERNEL unsigned
inclusive (const uint8_t *p, unsigned first, unsigned last)
{
  unsigned sum = 0;
  for (unsigned i = first; i <= last; i++)
    sum += p[i];
  return sum;
}

/* The first exit is never taken if LAST is the largest value.  */
KERNEL unsigned
endless (const uint8_t *p, unsigned first, unsigned last, unsigned step)
{
  unsigned sum = 0;
  for (unsigned i = first; i <= last; i++)
    {
      sum += p[i] + p[i - 8] + p[i - 7] + p[step + i] + p[step + i + 1];
      if (sum > 9000)
        break;
      out[0] = sum;
    }
  return sum;
}

/* The length does not fit in 32 bits, and its product with the step is 0.  */
KERNEL unsigned
too_long (const uint8_t *p, unsigned i, size_t n)
{
  unsigned sum = 0;
  do
    {
      sum += p[i] + p[i + 1] + p[2 * i] + p[2 * i + 1];
      if (sum > 9000)
        break;
      out[0] = sum;
      i += 4;
    }
  while (--n);
  return sum;
}

static __attribute__ ((no_opfuse)) unsigned
digest (void)
{
  unsigned hash = 0;
  for (int i = 0; i < 64; i++)
    hash = hash * 31 + out[i];
  return hash;
}

int
main (void)
{
  static void (*const loops[]) (uint8_t *, const uint8_t *, unsigned, unsigned, unsigned)
      = { offset, neighbours, scaled, downward, downward_pair, signed_index,
          signed_downward, sixteen_bits, two_families, strided, wide_counter };
  uint8_t *p = wide_buffer ();
  for (int i = 0; i < 1000; i++)
    table[i] = p[i];
  for (unsigned k = 0; k < sizeof loops / sizeof *loops; k++)
    {
      unsigned hash = 0;
      for (int half = 0; half < 2; half++)
        for (int start = -90; start < 90; start++)
          for (int step = -2; step < 3; step++)
            {
              loops[k] (out, p, start + half * 0x80000000u, 40, step);
              hash = hash * 31 + digest ();
            }
      SHOW (hash);
    }
  subscript (out, p, 77, 40, 1);
  SHOW (digest ());
  SHOW (inclusive (p, 5, 100) + inclusive (p, -100, -2));
  SHOW (endless (p, -2, -1, 99) + endless (p, 20, 90, 99));
  SHOW (too_long (p, -8, (1UL << 62) + 1) + too_long (p, 8, 30));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function offset {\.16b|xmm} } } */
/* { dg-final { scan-function neighbours {\.16b|xmm} } } */
/* { dg-final { scan-function scaled {\.16b|xmm} } } */
/* { dg-final { scan-function signed_index {\.16b|xmm} } } */
/* { dg-final { scan-function two_families {\.16b|xmm} } } */
/* { dg-final { scan-function wide_counter {\.16b|xmm} } } */
/* { dg-final { scan-function subscript {\.16b|xmm} } } */
/* { dg-final { scan-function downward {\.16b} { target aarch64-*-* } } } */
/* { dg-final { scan-dump-times extdist_loops {versioned a loop for a wide index} 15 { target gcc<14 } } } */
/* { dg-final { scan-dump-times extdist_loops {versioned a loop for a wide index} 14 { target gcc>=14 } } } */
