/* An index of 8 bits is meant to wrap, and is no candidate.  */
/* { dg-do compile } */
/* { dg-additional-options "-ftree-vectorize -fplugin-arg-opfuse-dump=extdist" } */

unsigned
ring (const unsigned char *p, unsigned char first, unsigned char second, unsigned n)
{
  unsigned sum = 0;
  for (; n--; first++, second++)
    sum += p[first] * p[second];
  return sum;
}

/* { dg-final { scan-dump-not extdist_loops {optimized:|missed:} } } */
