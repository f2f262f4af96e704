/* The first quotient is overwritten unread.  GCC keeps it, and its exception, only if it spills the
   structure.  In a rewritten function it stays either way.
   GCC 11 and 15 drop it in GIMPLE.  */
/* { dg-do run { target gcc>=12 gcc<15 } } */
/* { dg-additional-options "-O3 -g -fcompare-debug" } */
#include <arm_neon.h>
#include <fenv.h>
#include <stdlib.h>

__attribute__ ((noipa)) void
divide (float *out, const float *in, int n)
{
  float32x2x4_t t = vld4_f32 (in), u = vld4_f32 (in + 8);
  for (int i = 0; i < 4; i++)
    t.val[i] = u.val[i] / vld1_f32 (in + 16 + 2 * i);
  if (n)
    vst4_f32 (out + 8, u);
  t.val[0] = t.val[2] + u.val[1];
  vst4_f32 (out, t);
  /* Something to rewrite.  */
  unsigned j = n << 4;
  out[j + 1] = out[j + 3] = out[j + 5] = out[j + 7] = 0;
}

int
main (void)
{
  float in[24], out[24];
  for (int i = 0; i < 24; i++)
    in[i] = i != 16;
  feclearexcept (FE_ALL_EXCEPT);
  divide (out, in, 1);
  if (!fetestexcept (FE_DIVBYZERO))
    abort ();
}
