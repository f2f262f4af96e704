/* GCC computes i + 1 ahead of the load whose exception keeps it from
   overflowing.  Its extension is no base for that of i - 1.  */
/* { dg-do run } */
/* { dg-additional-options "-fexceptions -fnon-call-exceptions -fno-schedule-insns -fno-schedule-insns2 -fno-tree-vectorize" } */

#include <signal.h>
#include "../gepsplit/wide-buffer.h"

long before, after, otherwise;

KERNEL long
thrown (int i, int c, const long *p, long *q)
{
  long loaded;
  if (c)
    {
      before = i - 1;
      loaded = *p;
      after = i + 1;
    }
  else
    {
      loaded = *q;
      otherwise = i + 1;
      *q = 0;
    }
  return loaded;
}

static void
caught (int signal)
{
  SHOW (before);
  exit (0);
}

int
main (void)
{
  signal (SIGSEGV, caught);
  thrown (INT32_MAX, 1, 0, 0);
  return 1;
}

/* { dg-final { same-output-as-stock } } */
