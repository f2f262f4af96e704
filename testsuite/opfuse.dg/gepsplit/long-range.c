/* A base is not kept over a long stretch of code, and deep or long chains of
   definitions are no trouble.  */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=gepsplit" } */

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

/* { dg-final { functions-unchanged {distant} { target aarch64-*-* } } } */
/* { dg-final { scan-dump-not gepsplit {Cluster of [23],.*&table} } } */
