/* An index that might wrap gets one remark, and only if that keeps accesses
   apart.  */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=gepsplit" } */

int
neighbours (const int *p, unsigned at)
{
  return p[at] + p[at - 1] + p[at + 2];
}

int
alone (const int *p, const int *q, unsigned i)
{
  return p[i + 1] + q[i];
}

int
wrapping (const char (*p)[], int i)
{
  int product = 1;
#pragma GCC unroll 2
  for (int k = 0; k < 2; k++)
    product *= (*p)[i + k];
  return product;
}

/* { dg-final { scan-dump gepsplit {the unsigned index at - 1 might wrap; a size_t or int index} } } */
/* { dg-final { scan-dump gepsplit {the signed index i \+ 1 might wrap; a ptrdiff_t index} } } */
/* { dg-final { scan-dump-times gepsplit {missed} 2 } } */
