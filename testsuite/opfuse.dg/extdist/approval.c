/* A copy that was made for the vectorizer goes if that fails; and an index that
   is proved not to wrap needs no copy.  */
/* { dg-do run } */
/* { dg-additional-options "-ftree-vectorize -fplugin-arg-opfuse-dump=extdist" } */

#include "../gepsplit/wide-buffer.h"

KERNEL unsigned
recurrence (const uint8_t *p, unsigned i, unsigned step, unsigned n)
{
  unsigned hash = 1;
  for (; n--; i += step)
    hash = (hash ^ p[i]) * 0x01000193;
  return hash;
}

KERNEL unsigned
proved (const uint8_t *p, uint16_t start, uint8_t step, uint8_t n)
{
  unsigned sum = 0, i = start;
  for (int k = 0; k < n; k++, i += step)
    sum += p[i] * p[i + 1];
  return sum;
}

int
main (void)
{
  uint8_t *p = wide_buffer ();
  SHOW (recurrence (p, -30, 3, 40));
  SHOW (recurrence (p, 30, 3, 40));
  SHOW (proved (p, 30, 3, 40));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump-times extdist_loops {if it vectorizes} 1 } } */
/* { dg-final { scan-function-times recurrence {\ti?mull?\t} 1 } } */
/* GCC 11's ranges do not give the proof, so that loop is versioned.  GCC 16
   leaves nothing to widen.  */
/* { dg-final { scan-dump-times extdist_loops {widened an index that cannot wrap} 1 { target gcc>=12 gcc<16 } } } */
