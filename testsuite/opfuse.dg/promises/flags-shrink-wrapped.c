/* The conversion overflows on both paths, though only one uses it.  Whether GCC's
   shrink-wrapping sinks it depends on the registers, which a rewrite changes.  */
/* { dg-do run { target aarch64*-*-* } } */

#include <arm_neon.h>
#include <fenv.h>

__attribute__ ((noipa)) void
keep (float16x4_t half)
{
}

__attribute__ ((noipa)) unsigned long
narrow (unsigned long *sum, const unsigned long *limbs, float32x4_t wide, int wanted)
{
  unsigned __int128 t = 0;
  for (int i = 0; i < 4; i++)
    sum[i] = t = (t >> 64) + limbs[i] + limbs[i + 4];
  float16x4_t half = vcvt_f16_f32 (wide);
  if (!wanted)
    return 0;
  keep (half);
  return 1;
}

int
main (void)
{
  static unsigned long limbs[12];
  feclearexcept (FE_ALL_EXCEPT);
  narrow (limbs + 8, limbs, vdupq_n_f32 (1e30f), 0);
  return !fetestexcept (FE_OVERFLOW);
}
