/* GCC adds up constants first, and their sum wraps.  What is left looks like an
   ordinary x + C.  The source does not overflow.  */
/* { dg-do run } */
/* { dg-additional-options "-O3 -w" } */

#include "wide-buffer.h"

typedef uint8_t row[];
#define AROUND(s) ((*t)[s] + 3 * (*t)[s - 1] + 5 * (*t)[s - 2])

static int
total (const int *p, int x, int n)
{
  return n ? *p + total (p + 1, x, n - 1) : x;
}

KERNEL int
recursive (row *t, int x)
{
  static const int p[] = { INT32_MAX, INT32_MAX };
  int s = total (p, x, 2);
  return AROUND (s);
}

int cells[64][64];

KERNEL int
interchanged (row *t, int s)
{
  for (int j = 0; j < 64; j++)
    for (int i = 0; i < 64; i++)
      s += cells[i][j];
  return AROUND (s);
}

int
main (void)
{
  row *t = (row *) wide_buffer ();
  SHOW (recursive (t, INT32_MIN));
  cells[0][0] = INT32_MAX;
  cells[1][0] = -9;
  cells[0][1] = 7;
  SHOW (interchanged (t, 0));
}

/* { dg-final { same-output-as-stock } } */
