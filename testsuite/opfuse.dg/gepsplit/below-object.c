/* A base may lie below its array.  The alias oracle must not conclude that the
   array's first elements are out of reach.  */
/* { dg-do run } */
/* { dg-additional-options "-ftree-slp-vectorize -fplugin-arg-opfuse-dump=gepsplit" } */

#include "wide-buffer.h"

int counts[16];
static uint8_t bytes[16];

KERNEL int
global (int i, int v)
{
  counts[0] = 1;
  counts[i + 5] = v;
  counts[i + 7] = v * v;
  counts[i + 9] = -v;
  return counts[0];
}

KERNEL int
local (int i, int v)
{
  int t[8] = { 1, 2, 3, 4, 5, 6, 7, 8 };
  t[i + 20] = v;
  t[i + 22] += v;
  t[i + 25] -= v;
  return t[0] + 3 * t[2] + 5 * t[7];
}

KERNEL uint32_t
merged_loads (int i, int v)
{
  bytes[0] = v;
  uint32_t word = bytes[i + 11] | bytes[i + 10] << 8 | bytes[i + 9] << 16
                  | (uint32_t) bytes[i + 8] << 24;
  bytes[0] = 0;
  return word;
}

KERNEL int
vectorized (int i, int v)
{
  counts[0] = 1;
  counts[i + 11] = v;
  counts[i + 10] = v;
  counts[i + 9] = v;
  counts[i + 8] = v;
  return counts[0];
}

int
main (void)
{
  for (int i = 0; i < 3; i++)
    {
      SHOW (global (i - 5, 7));
      SHOW (local (i - 20, 9));
      SHOW (merged_loads (i - 8, 11));
      SHOW (vectorized (i - 8, 13));
    }
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-shrink {global merged_loads} } } */
/* { dg-final { scan-dump gepsplit_slp {4 accesses one base} } } */
