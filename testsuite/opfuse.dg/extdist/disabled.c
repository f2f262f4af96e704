/* Without extdist, gepsplit does not do its work.  */
/* { dg-do compile } */
/* { dg-additional-options "-ftree-vectorize -fplugin-arg-opfuse-disable=extdist" } */

int
sum (const int *p, unsigned start, unsigned n)
{
  int total = 0;
  for (unsigned i = 0; i < n; i++)
    total += p[start + i];
  return total;
}

long
product (int i)
{
  return (long) (i + 1) ^ (long) (i + 2) ^ (long) (i + 3);
}

/* { dg-final { same-assembly-as-stock } } */
