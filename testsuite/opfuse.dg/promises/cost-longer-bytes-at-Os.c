/* On x86-64, a shared base saves no byte over an index with a displacement.  */
/* { dg-do compile } */
/* { dg-options "-Os" } */

void
downmix (short *restrict mono, const short *restrict both, unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    mono[i] = (both[2 * i] + both[2 * i + 1]) >> 1;
}

/* { dg-final { no-larger-than-stock } } */
