/* Accesses that were known not to overlap still are: vectorization needs that.  */
/* { dg-do compile } */
/* { dg-additional-options "-ftree-slp-vectorize" } */

int first[64], second[64];

static inline void
add_four (int *restrict to, const int *restrict from, int d, int s)
{
  to[d] += from[s];
  to[d + 1] += from[s + 1];
  to[d + 2] += from[s + 2];
  to[d + 3] += from[s + 3];
}

void
by_restrict (int **arrays, int d, int s)
{
  add_four (arrays[0], arrays[1], d, s);
}

void
by_variable (int d, int s)
{
  first[d] += second[s];
  first[d + 1] += second[s + 1];
  first[d + 2] += second[s + 2];
  first[d + 3] += second[s + 3];
}

void
by_type (float *to, const int *from, int d, int s)
{
  to[d] = from[s];
  to[d + 1] = from[s + 1];
  to[d + 2] = from[s + 2];
  to[d + 3] = from[s + 3];
}

/* { dg-final { scan-function by_restrict {add\tv\d+\.4s|paddd} } } */
/* { dg-final { scan-function by_variable {add\tv\d+\.4s|paddd} } } */
/* { dg-final { scan-function by_type {scvtf\tv\d+\.4s|cvtdq2ps} } } */
