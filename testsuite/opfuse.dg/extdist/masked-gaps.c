/* With wide indices, GCC vectorizes these loops and leaves their last iteration to scalar code.
   Before GCC 14, a run of just that one would go on for 2^32 more.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O3 -march=armv8.2-a+sve -g -fcompare-debug -fplugin-arg-opfuse-dump=extdist" } */

#include <stdio.h>

#define KERNEL(name, type, stride) \
  __attribute__ ((noipa)) void name (type *to, const type *from, unsigned start, unsigned n) \
  { \
    for (unsigned i = 1; i != n; i++) \
      to[start + i] = from[start + stride * i] + 1; \
  } \
  static void run_##name (unsigned n) \
  { \
    static type to[400], from[400]; \
    unsigned hash = 0; \
    for (int i = 0; i < 400; i++) \
      from[i] = i * n; \
    name (to, from, 2, n); \
    for (int i = 0; i < 400; i++) \
      hash = hash * 33 + to[i]; \
    printf ("%x\n", hash); \
  }

KERNEL (every_second, signed char, 2)
KERNEL (every_third, short, 3)
KERNEL (every_fourth, int, 4)

/* The least count holds for those functions alone.  */
__attribute__ ((no_opfuse)) void
contiguous (short *to, const short *from, long n)
{
  for (long i = 0; i < n; i++)
    to[i] = from[i] + 1;
}

KERNEL (every_fifth, int, 5)

int
main (void)
{
  for (unsigned n = 1; n < 80; n++)
    run_every_second (n), run_every_third (n), run_every_fourth (n), run_every_fifth (n);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-unchanged contiguous } } */
/* { dg-final { scan-dump extdist_loops {versioned a loop} } } */
