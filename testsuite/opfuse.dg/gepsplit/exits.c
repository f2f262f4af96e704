/* An index counts up to zero, so that its step is its test.  */
/* { dg-do run } */
/* For x86-64, GCC 13 and later unroll small loops, and those keep their index.  */
/* { dg-additional-options "-fno-tree-vectorize -fno-unroll-loops -fcompare-debug -fplugin-arg-opfuse-dump=gepsplit" } */

#include <stdint.h>
#include <stdio.h>

#define KERNEL __attribute__ ((noipa))

KERNEL void
k_add (unsigned *r, const unsigned *a, long n)
{
  for (long i = 0; i < n; i++)
    r[i] += a[i] * 3;
}

/* The test is narrow, and is a "<".  */
KERNEL unsigned
k_mixed (const unsigned *a, const unsigned char *b, int n)
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum = sum * 3 + a[i] * b[i];
  return sum;
}

KERNEL unsigned
k_counter (const unsigned *a, long stride, int n)
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++, a += stride)
    sum = sum * 3 + *a;
  return sum;
}

/* The first test fails with the index above its bound.  */
KERNEL unsigned
at_least_once (const unsigned *a, long stride, int n)
{
  unsigned sum = 0;
  int i = 0;
  do
    sum = sum * 3 + *a, a += stride;
  while (++i < n);
  return sum;
}

KERNEL unsigned
strides_past (unsigned sum, int n)
{
  if (n < 8)
    return 0;
  for (int i = 0; i < n; i += 3)
    sum = sum * sum + 7;
  return sum;
}

KERNEL unsigned
inclusive (unsigned sum, unsigned n)
{
  if (n < 2)
    return 0;
  for (unsigned i = 0; i <= n; i++)
    sum = sum * sum + 7;
  return sum;
}

/* The index is a value too.  */
KERNEL unsigned
weighted (const unsigned *a, long n)
{
  unsigned sum = 0;
  for (long i = 0; i < n; i++)
    sum += a[i] ^ i;
  return sum;
}

KERNEL long
found_at (const unsigned *a, long n, unsigned wanted)
{
  long i = 0;
  while (a[i] % 8 != wanted && ++i != n)
    ;
  return i + 5;
}

/* Each sum has another invariant.  */
KERNEL unsigned long
indirect (const unsigned char *a, const unsigned char *const *rows, long n)
{
  unsigned long sum = 0;
  for (long i = 0; i < n; i++)
    sum = sum * 3 + a[i] + rows[sum & 1][i];
  return sum;
}

KERNEL unsigned
diagonal (const unsigned char *a, long stride, long n)
{
  unsigned sum = 0;
  for (long i = 0; i < n; i++, a += stride)
    sum = sum * a[i] + a[0];
  return sum;
}

/* A sum in an arm stays as it is.  */
KERNEL void
chosen (const char *a, const char *secrets, long n)
{
  for (long i = 0; i < n; i++)
    if (secrets[i] & 8)
      __asm__ volatile ("" : : "r"(a + i));
}

static unsigned char text[64];

/* A base plus this bound would seem to point into TEXT.  */
KERNEL unsigned
measured (unsigned char *to, const unsigned char *from, uintptr_t start)
{
  unsigned sum = 0;
  unsigned long n = (uintptr_t)(text + 40) - start;
  for (unsigned long i = 0; i != n; i++)
    sum += to[i] = from[i] + sum;
  return sum;
}

int
main (void)
{
  unsigned a[64], r[64] = { 0 };
  unsigned char bytes[64];
  const unsigned char *rows[] = { bytes + 3, text };
  for (unsigned i = 0; i < 64; i++)
    text[i] = bytes[i] = (a[i] = i * 2654435761u) >> 9;
  for (int n = -2; n < 30; n++)
    {
      k_add (r, a, n);
      printf ("%u %u ", k_mixed (r, bytes, n), k_counter (a + 32, -1, n));
      printf ("%u %u ", at_least_once (a, 2, n), strides_past (a[5], n));
      printf ("%u %u ", inclusive (a[6], n + 2), weighted (a, n));
      printf ("%ld %lu ", found_at (a, n + 3, n), indirect (bytes, rows, n));
      printf ("%u ", diagonal (bytes, 1, n));
      printf ("%u\n", measured (bytes, text, (uintptr_t)(text + n + 2)));
    }
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { no-more-steps-than-stock { target aarch64-*-* } } } */
/* { dg-final { scan-function k_add {\tadds\t} { target aarch64-*-* } } } */
/* { dg-final { scan-function-times k_mixed {\tcmp\t} 1 { target aarch64-*-* } } } */
/* { dg-final { scan-function-times k_counter {\tcmp\t} 1 { target aarch64-*-* } } } */
/* { dg-final { scan-dump gepsplit_exits {let an index count to zero} } } */
/* { dg-final { scan-dump gepsplit_exits {the index might pass its bound} } } */
/* { dg-final { scan-dump gepsplit_exits {the bound is made from an address} } } */
/* { dg-final { functions-unchanged { at_least_once strides_past inclusive weighted chosen measured } } } */
