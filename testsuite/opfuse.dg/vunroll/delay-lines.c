/* Delay lines, with every kind of counter and for every number of iterations. */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-dump=vunroll" } */
#include "vectors.h"

#define START u32 a = in[0], b = in[1], c = in[2]
#define STEP(i) { u32 y = in[i] + a * c; c = b, b = a, out[i] = a = y; }
#define FINISH out[200] = a - b * c

TEST (upwards) { START; for (long i = 0; i < n; i++) STEP (i) FINISH; }
TEST (downwards) { START; for (int i = n; i > 0; i--) STEP (i) FINISH; }
TEST (by_threes) { START; for (int i = 0; i < (int)n; i += 3) STEP (i) FINISH; }
TEST (down_by_twos) { START; for (int i = n; i >= 5; i -= 2) STEP (i) FINISH; }

/* The bound may be behind the counter from the start.  */
TEST (at_least_once)
{
  START;
  long i = 20;
  do
    STEP (i)
  while ((i += 3) < n);
  FINISH;
}

/* The counter moves away from its bound, until it wraps.  */
TEST (away)
{
  START;
  unsigned long i = n, bound = in[3] % 8 + 100;
  do
    STEP (i & 63)
  while ((i -= 3) < bound);
  FINISH;
}

/* A narrow counter wraps before it meets a wide bound.  */
TEST (widened)
{
  START;
  u32 i = -8;
  do
    {
      STEP (i & 63)
      i += 2;
    }
  while ((unsigned long)i + 1 != 2 * (unsigned long)n + 1);
  FINISH;
}

TEST (moving_bound)
{
  START;
  for (long i = 0; i < (a & 15) + n; i++)
    STEP (i)
  FINISH;
}

/* What enters is loaded while all four are live, so it takes a fifth.  */
TEST (comb)
{
  floats a = (floats)GET (0), b = (floats)GET (1), c = (floats)GET (2), d = (floats)GET (3);
  for (long i = 0; i < n; i++)
    {
      floats x = (floats)GET (i + 4);
      PUT (i, (words)((x + d) * b + (a + c)));
      d = c, c = b, b = a, a = x;
    }
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump-times vunroll {loses its copies, in rounds of 3} 5 { target gcc>=12 } } } */
/* { dg-final { scan-dump-times vunroll {loses its copies, in rounds of 5} 1 } } */
