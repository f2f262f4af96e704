/* Values may pass through the x87 unit, so the pass does not run.  */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O2 -m32 -msse2 -mfpmath=sse" } */

void
kept_loop (float *p, float *pivot, int n)
{
  float a = *pivot;
  for (int i = 0; i < n; i++)
    p[i] = -p[i] / a;
}

/* { dg-final { check-kernels } } */
