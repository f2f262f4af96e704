/* GCC computes i + 1 ahead of the call that keeps it from overflowing.  Its
   extension is no base for that of i - 1.  */
/* { dg-do run } */

#include <setjmp.h>
#include "../gepsplit/wide-buffer.h"

static jmp_buf stopped;

KERNEL void
stop (long value)
{
  SHOW (value);
  longjmp (stopped, 1);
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

/* Nor is it because arithmetic that was moved with it uses it.  */
KERNEL void
masked (int i, int c, long mask, long *out)
{
  if (c)
    {
      stop (i - 1);
      out[0] = (i + 1) ^ mask;
    }
  else
    {
      stop (0);
      out[1] = (i + 1) ^ mask;
    }
}

/* Neither branch can use the other's extension.  */
KERNEL void
siblings (int i, int flag, long *out)
{
  if (flag)
    out[0] = i;
  else
    out[2] = i + 1, out[4] = 0;
}

KERNEL void
siblings_swapped (int i, int flag, long *out)
{
  if (flag)
    out[2] = i + 1, out[4] = 0;
  else
    out[0] = i;
}

int
main (void)
{
  long out[2];
  if (!setjmp (stopped))
    hoisted (INT32_MAX, 1, out);
  if (!setjmp (stopped))
    masked (INT32_MAX, 1, 7, out);
}

/* { dg-final { same-output-as-stock } } */
