/* GCC adds up these signed sums in another order, in which they wrap and wrap
   back.  The source does not overflow.  */
/* { dg-do run } */
/* { dg-additional-options "-ftree-vectorize" } */

#include "wide-buffer.h"

typedef uint8_t row[];

KERNEL int
vectorized (row *t, const int *p)
{
  int s = -5;
  for (int i = 0; i < 64; i++)
    s += p[i];
  return (*t)[s] + 3 * (*t)[s - 1] + 5 * (*t)[s - 2];
}

static int
total (const int *p, int n)
{
  return n ? p[0] + total (p + 1, n - 1) : -5;
}

KERNEL int
recursive (row *t, const int *p, int n)
{
  if (n < 1)
    return 0;
  int s = total (p, n);
  return (*t)[s] + 3 * (*t)[s - 1] + 5 * (*t)[s - 2];
}

/* Strength reduction makes Y as X plus a multiple of W, whose factor wraps.  */
KERNEL int
wrapped_factor (row *t, int k, int w)
{
  int base = k + 1, x = base + w * INT32_MAX, y = base + w * (2 - INT32_MAX);
  return (*t)[x] * (*t)[x - 2] + (*t)[y] * (*t)[y + 2];
}

int
main (void)
{
  row *t = (row *) wide_buffer ();
  static const int p[64] = { INT32_MAX, 2 };
  SHOW (vectorized (t, p));
  SHOW (recursive (t, p, 64));
  SHOW (wrapped_factor (t, -1, 1));
}

/* { dg-final { same-output-as-stock } } */
