/* A base is not kept over a long stretch of code, and what is beyond the other
   limits is reported.  */
/* { dg-do compile } */
/* { dg-additional-options "-fno-tree-vectorize -fplugin-arg-opfuse-dump=gepsplit" } */

#define TEN(x) x x x x x x x x x x

extern int table[400];

int
distant (int i, unsigned x)
{
  x += table[i + 1];
  TEN (TEN (x = (x ^ x >> 3) * 5 ^ 77;))
  x += table[i + 2];
  TEN (TEN (x = (x ^ x >> 3) * 5 ^ 77;))
  return x + table[i + 3];
}

int
deep (const int *p, int i, int j)
{
  TEN (TEN (TEN (i += j; j -= i * 3;)))
  return p[i] ^ p[j];
}

int
many_terms (const int *p, long a, long b, long c, long d, long e, long f)
{
  return p[a + b + c + d + e + f];
}

#define EIGHT(k) \
  p[i + k] * p[i + k + 1] * p[i + k + 2] * p[i + k + 3] * p[i + k + 4] \
  * p[i + k + 5] * p[i + k + 6] * p[i + k + 7]

struct row { int at[99]; };

int
many_accesses (const struct row *r, int i)
{
#define p r->at
  return EIGHT (0) * EIGHT (8) * EIGHT (16) * EIGHT (24) * EIGHT (32) * EIGHT (40)
         * EIGHT (48) * EIGHT (56) * EIGHT (64);
}

/* { dg-final { functions-unchanged {distant} { target aarch64-*-* } } } */
/* { dg-final { scan-dump-not gepsplit {split [23] addresses} } } */
/* { dg-final { scan-dump gepsplit {through more than 32 steps} } } */
/* { dg-final { scan-dump gepsplit {into more than 6 terms} } } */
/* { dg-final { scan-dump gepsplit {by more than 64 accesses} } } */
