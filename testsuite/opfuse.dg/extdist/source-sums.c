/* At plain -O2, stored extensions of i + C share one extension.  Only the
   outermost constant moves, and only if the source promises that it may.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-dump=extdist" } */

#include "../gepsplit/wide-buffer.h"

long out[3];

#define KEEP(a, b, c) (out[0] = (a), out[1] = (b), out[2] = (c))

KERNEL void sums (int i) { KEEP (i, i + 1, i - 7); }
KERNEL void hashed (int x, int y) { KEEP (x * 33 + y, x * 33 + y + 1, x * 33 + y + 2); }
KERNEL void is_unsigned (unsigned i) { KEEP (i, i + 1, i - 7); }
KERNEL __attribute__ ((optimize ("wrapv"))) void wraps (int i) { KEEP (i, i + 1, i - 7); }

#define RUN(call) (call, SHOW (out[0]), SHOW (out[1]), SHOW (out[2]))

int
main (void)
{
  RUN (sums (-1));
  RUN (hashed (1234567890, 987654321));
  RUN (is_unsigned (-1));
  RUN (wraps (INT32_MAX));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-shrink sums } } */
/* { dg-final { scan-dump-times extdist_source {moved an extension inside a sum} 4 } } */
