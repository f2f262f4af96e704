/* GCC computes i + 1 ahead of the call that keeps it from overflowing.  Its
   extension is no base for that of i - 1.  */
/* { dg-do run } */

#include "../gepsplit/wide-buffer.h"

KERNEL void
stop (long value)
{
  SHOW (value);
  exit (0);
}

KERNEL void
hoisted (int i, int c, long *out)
{
  if (c)
    {
      stop (i - 1);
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
  long out[2];
  hoisted (INT32_MAX, 1, out);
}

/* { dg-final { same-output-as-stock } } */
