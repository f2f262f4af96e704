/* GCC records too small a range for a sum that it has regrouped.  A loop whose
   index starts there must still wrap.  */
/* { dg-do run } */
/* { dg-additional-options "-O3" } */

#include "../gepsplit/wide-buffer.h"

static int
total (const int *p, int n)
{
  return n ? (*p & INT32_MAX) + total (p + 1, n - 1) : -1000;
}

KERNEL unsigned
sum_from (const uint8_t *p, const int *terms, unsigned char n)
{
  unsigned start = total (terms, 2), sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += p[(int) (start + i)] * (i + 1);
  return sum;
}

int
main (void)
{
  SHOW (sum_from (wide_buffer (), (const int[]){ INT32_MAX, 950 }, 200));
}

/* { dg-final { same-output-as-stock } } */
