/* GCC computes i + 1 ahead of the call that keeps it from overflowing, and then
   uses it for the sum that is meant to wrap.  */
/* { dg-do run } */

#include "wide-buffer.h"

typedef uint8_t row[];

KERNEL void
stop (long value)
{
  SHOW (value);
  exit (0);
}

KERNEL void
twin (row *t, int i, int c, int *out)
{
  if (c)
    {
      stop ((*t)[i] + 3 * (*t)[(int) (i + 1u)] + 5 * (*t)[i - 1] + 7 * (*t)[i - 2]);
      out[0] = i + 1;
    }
  else
    {
      stop (0);
      out[1] = i + 1;
    }
}

int
main (void)
{
  int out[2];
  twin ((row *) wide_buffer (), INT32_MAX, 1, out);
}

/* { dg-final { same-output-as-stock } } */
