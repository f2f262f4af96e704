/* Cross-fades two stereo frames at an unsigned index.  Stock GCC keeps this scalar, and fuses the product that comes
   first, which differs between left and right.  The results must keep their bits.  */
/* { dg-do run } */

#include <stdio.h>

__attribute__ ((noipa)) void
cross_fade (float *restrict out, const float *restrict a, const float *restrict b, float up, float down, unsigned k)
{
  unsigned i = k << 2;
  float a0 = a[i] * up, b0 = b[i] * down, b1 = b[i | 1] * down, a1 = a[i | 1] * up;
  float a2 = a[i | 2] * up, b2 = b[i | 2] * down, b3 = b[i | 3] * down, a3 = a[i | 3] * up;
  out[i] = a0 - b0;
  out[i | 1] = a1 - b1;
  out[i | 2] = a2 - b2;
  out[i | 3] = a3 - b3;
}

int
main (void)
{
  float a[32], b[32], out[32];
  for (int i = 0; i < 32; i++)
    a[i] = 7.0f / (i + 3), b[i] = 3.1f / (i + 2);
  for (unsigned k = 0; k < 8; k++)
    cross_fade (out, a, b, 0.3f, 0.7f, k);
  for (int i = 0; i < 32; i++)
    printf ("%a\n", out[i]);
}

/* { dg-final { same-output-as-stock } } */
