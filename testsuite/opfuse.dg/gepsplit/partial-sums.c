/* Sums that GCC regroups, so that they wrap, although they do not look like
   accumulators beforehand.  The source does not overflow.  */
/* { dg-do run } */
/* { dg-additional-options "-O3" } */

#include "wide-buffer.h"

typedef uint8_t row[];

int total;
long out[8];

#define AROUND(s) ((*t)[s] + 3 * (*t)[s - 1] + 5 * (*t)[s - 2])

#define SUM(p, start) \
  total = (start); \
  for (int i = 0; i < 64; i++) \
    total += p[i];

KERNEL int
vectorized (row *t, const int *restrict p)
{
  SUM (p, -5);
  int s = total;
  total = 0;
  return AROUND (s);
}

/* The sum of the constants wraps.  */
KERNEL void
constants (int x)
{
  static const int p[64] = { 1500000000, 1500000000 };
  SUM (p, x);
  int s = total;
  total = 0;
  out[0] = x;
  out[2] = s;
  out[4] = s - 1;
  out[6] = s - 2;
}

int a[101], b[101];

/* Predictive commoning adds a[i] to b[i] first.  */
KERNEL int
commoned (row *restrict t)
{
  unsigned sum = 0;
  for (int i = 0; i < 100; i++)
    {
      int x = a[i] - 5;
      x += b[i];
      int y = a[i + 1] - 9;
      y += b[i + 1];
      sum += AROUND (x) * AROUND (y);
    }
  return sum;
}

int
main (void)
{
  row *t = (row *) wide_buffer ();
  static const int p[64] = { INT32_MAX, 2 };
  SHOW (vectorized (t, p));
  constants (-2000000000);
  SHOW (out[2] + out[4] + out[6]);
  a[7] = INT32_MAX;
  b[7] = 2;
  SHOW (commoned (t));
}

/* { dg-final { same-output-as-stock } } */
