/* Under -ffast-math the bits are given up, so a loop may be vectorized.  */
/* { dg-do compile } */
/* { dg-additional-options "-O3 -ffast-math -fplugin-arg-opfuse-dump=extdist" } */

float
dot (const float *x, const float *h, unsigned at, unsigned n)
{
  float sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += x[at + i] * h[i];
  return sum;
}

/* { dg-final { scan-dump extdist_loops {optimized: .*versioned} } } */
