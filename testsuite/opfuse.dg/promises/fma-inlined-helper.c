/* An integer helper is inlined into floating-point code, which calls another.
   Neither may change ahead of GCC's choice of what to fuse.  */
/* { dg-do run } */
/* { dg-additional-options "-O3 -fplugin-arg-opfuse-dump=gepsplit,extdist" } */

#include <stdio.h>

int order[40];

static int
bend (int i)
{
  return order[i + 1] - order[i] + order[i + 2];
}

__attribute__ ((noinline)) static unsigned
checksum (const unsigned char *p, unsigned at, unsigned n)
{
  unsigned sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += p[at + i];
  return sum;
}

__attribute__ ((noipa)) float
weigh (const float *x, int i, unsigned n)
{
  return x[bend (i)] * x[1] + x[2] * checksum ((const void *) x, i, n);
}

/* No call connects this to them, but GCC might merge it with a helper.  */
__attribute__ ((noipa)) int
apart (int i)
{
  return order[i + 1] * order[i] + order[i + 2];
}

int
main (void)
{
  float x[] = { 0.1f, 0.7f, 0.3f, 0.9f };
  printf ("%a %d\n", weigh (x, 2, 9), apart (3));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump-times gepsplit_source {:13:.*lest floating-point results change} 2 } } */
/* { dg-final { scan-dump-not gepsplit_source optimized } } */
/* { dg-final { scan-dump extdist_loops {:21:.*floating-point results could change} } } */
