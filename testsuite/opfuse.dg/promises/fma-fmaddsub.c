/* Alternating differences and sums of products, with contraction turned off.  Stock GCC rounds every product;
   the plugin must not lead the vectorizer to vfmaddsub, which does not.  */
/* { dg-do run { target x86_64-*-* cpu:fma } } */
/* { dg-additional-options "-mfma -ffp-contract=off" } */

#include <stdio.h>

__attribute__ ((noipa)) void
mix (float *restrict out, const float *in, const float *gain, const float *bias, unsigned k)
{
  unsigned i = k << 2;
  out[i] = in[i] * gain[i] - bias[i];
  out[i | 1] = in[i | 1] * gain[i | 1] + bias[i | 1];
  out[i | 2] = in[i | 2] * gain[i | 2] - bias[i | 2];
  out[i | 3] = in[i | 3] * gain[i | 3] + bias[i | 3];
}

int
main (void)
{
  float in[64], gain[64], bias[64], out[64];
  for (int i = 0; i < 64; i++)
    in[i] = 1.0f / (i + 3), gain[i] = i + 3.1f, bias[i] = i % 2 ? -1 : 1;
  for (unsigned k = 0; k < 4; k++)
    mix (out, in, gain, bias, k);
  for (int i = 0; i < 16; i++)
    printf ("%a\n", out[i]);
}

/* { dg-final { same-output-as-stock } } */
