/* Addresses that look related and are not, and bases that are not at hand.  */
/* { dg-do run } */
/* { dg-additional-options "-w" } */

#include <setjmp.h>
#include <signal.h>
#include "wide-buffer.h"

typedef uint8_t row[];
#define THREE(t, a, b, c) ((*t)[a] + 3 * (*t)[b] + 5 * (*t)[c])

uint8_t table[300], rows[8][4];
long seen;
short half;
void *kept;

KERNEL int
very_wide (row *t, __int128 i)
{
  return THREE (t, (long) (i >> 1), (long) ((i >> 1) + 1), (long) (i << 64 | 2));
}

/* Programs do run from one row into the next.  */
KERNEL int
next_row (row *t, unsigned i)
{
  return rows[1][i] + THREE (t, (uint8_t) (i + 250), i + 251, i + 252);
}

KERNEL int
variable_length (unsigned n, unsigned m, uint8_t (*t)[n][m], unsigned i, unsigned j)
{
  return t[i * j][j][i] + 3 * t[i * j][j][i + 1] + 5 * t[i * i][j][i + 2];
}

KERNEL int
variable_shift (row *t, int i, int by)
{
  i &= 15;
  return THREE (t, i << by, (i + 1) << by, (i + 2) << by);
}

KERNEL int
three_factors (row *t, int a, int b, int c, long d)
{
  return THREE (t, (long) (a * b) * c + d, (long) (a * b) * a + d, d + 2);
}

KERNEL int
seven_terms (row *t, long a, long b, long c, long d, long e, long f)
{
  return THREE (t, a + b + c + d + e + f, a - b + c - d + e - f, a + b + c + d + e - f);
}

KERNEL int
from_integer (uintptr_t address, int i)
{
  row *t = (row *) address;
  return THREE (t, i + 1, i + 5, i + 9);
}

/* What is known of S under the guard is not known after it.  */
KERNEL int
after_guard (row *t, unsigned u)
{
  unsigned s = u + 1;
  seen = s * 3u;
  if (u < 100)
    seen = (*t)[s];
  return THREE (t, s, (long) u + 2, (long) u + 3);
}

/* The access that bounds I is never reached.  */
KERNEL int
bound_after_fault (row *t, unsigned i, volatile int *null)
{
  *(volatile long *) &seen = THREE (t, i, i + 1, i + 2);
  *null = 0;
  return table[i];
}

/* The sum K, and the pointer LATER, exist only after the first access.  */
KERNEL int
late_sum (row *t, int i, int j)
{
  int a = i + 1, first = (*t)[a + j];
  int k = i + j;
  seen = k;
  return first + THREE (t, k + 2, k + 5, k + 9);
}

KERNEL int
late_pointer (row *t, int i)
{
  int first = (*t)[i + 1];
  uint8_t *later = &(*t)[i + 5];
  kept = later;
  return first * *later;
}

/* A truncation of I is not its extension.  */
KERNEL int
also_truncated (row *t, int i)
{
  half = i;
  return THREE (t, i + 1, i + 5, i + 9);
}

/* The loads may read any type.  */
KERNEL uint32_t
copied_halves (const uint8_t *p, float *f, int i)
{
  uint16_t low, high;
  *f = 1;
  __builtin_memcpy (&low, p + 2 * i, 2);
  __builtin_memcpy (&high, p + (2 * i + 2), 2);
  *f = 2;
  return low | (uint32_t) high << 16;
}

/* Neither branch can take a row from the other.  */
KERNEL int
rows_apart (row *t, long i, long v, long w, int flag)
{
  if (flag)
    return THREE (t, i + v + w + 1, i + v + w + 4, i + v + w + 9) / 3;
  return THREE (t, i + 1 + v, i + 2 + v, i + 7 + v);
}

KERNEL int
two_strides (row *t, long i, long v, long w)
{
  int first = THREE (t, 3 * i + 1, 3 * i + 2, 3 * i + 7);
  return first * THREE (t, 3 * i + v + w + 1, 3 * i + v + w + 4, 3 * i + v + w + 9);
}

/* The stores under the guard cannot use a base that is made for its sake.  */
KERNEL void
split_run (uint8_t *p, int i, int flag, uint32_t v)
{
  if (flag)
    {
      p[i] = v;
      p[i + 1] = v >> 8;
    }
  p[i + 2] = v >> 16;
  p[i + 3] = v >> 24;
}

static sigjmp_buf recovery;

static void
caught (int signal)
{
  siglongjmp (recovery, 1);
}

int
main (void)
{
  uint8_t *p = wide_buffer (), out[8] = { 0 };
  row *t = (row *) p;
  union { float real; uint8_t bytes[4]; } pun = { 0 };
  SHOW (very_wide (t, ((__int128) 1 << 70) + 7));
  SHOW (next_row (t, 10));
  SHOW (variable_length (3, 5, (void *) p, 2, 1));
  SHOW (variable_shift (t, 3, 2));
  SHOW (three_factors (t, 2, 3, 5, 7));
  SHOW (seven_terms (t, 1, 2, 4, 8, 16, 32));
  SHOW (from_integer ((uintptr_t) p, 3));
  SHOW (after_guard (t, UINT32_MAX));
  SHOW (late_sum (t, 2, 3) + late_pointer (t, 3));
  SHOW (also_truncated (t, 65536));
  SHOW (copied_halves (pun.bytes, &pun.real, 0));
  for (int flag = 0; flag < 2; flag++)
    {
      SHOW (rows_apart (t, 5, 7, 40, flag));
      split_run (out, 1, flag, 0x01020304);
      SHOW (out[1] + 5 * out[4]);
    }
  SHOW (two_strides (t, 5, 40, 100));
  signal (SIGSEGV, caught);
  if (!sigsetjmp (recovery, 1))
    bound_after_fault (t, -2, 0);
  SHOW (seen);
}

/* { dg-final { same-output-as-stock } } */
