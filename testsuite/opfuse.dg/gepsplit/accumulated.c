/* The accumulator of a tail recursion wraps and wraps back, and LTO drops its
   name.  The source does not overflow.  */
/* { dg-do run } */
/* { dg-additional-options "-flto" } */

#include "wide-buffer.h"

typedef uint8_t row[];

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

KERNEL int
unrolled (row *t, const int *p)
{
  int s = total (p, 2);
  return (*t)[s] + 3 * (*t)[s - 1] + 5 * (*t)[s - 2];
}

int
main (void)
{
  static const int p[64] = { INT32_MAX, 2 };
  row *t = (row *) wide_buffer ();
  SHOW (recursive (t, p, 64));
  SHOW (unrolled (t, p));
}

/* { dg-final { same-output-as-stock } } */
