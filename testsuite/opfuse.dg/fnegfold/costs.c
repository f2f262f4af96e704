/* A negation stays where removing it would cost as much.  */
/* { dg-do compile { target aarch64*-*-* } } */

#include <arm_neon.h>

/* -0.0 takes longer to make than +0.0.  */
double
kept_dear_constant (double a, double b)
{
  return -__builtin_fmax (a * b, 0.0);
}

/* The negation is also the copy that the tied addend needs.  */
void
kept_tied_addend (float32x4_t *p, float32x4_t a, float32x4_t b)
{
  float32x4_t c = p[0];
  p[1] = vabsq_f32 (vfmaq_f32 (-c, a, b));
  __asm__ volatile ("" ::: "memory");
  p[2] = vmulq_f32 (c, p[3]);
}

/* Here the addend dies.  */
void
gone_tied_addend (float32x4_t *p, float32x4_t a, float32x4_t b)
{
  p[1] = vabsq_f32 (vfmaq_f32 (-p[0], a, b));
}

/* Both signs of the divisor would have to be saved across the call.  */
void call (void);

void
kept_across_call (float32x4_t *p, float32x4_t d)
{
  p[0] = -p[0] / d;
  p[1] = p[1] / d;
  p[5] = d;
  call ();
  p[2] = -p[2] / d;
  p[3] = d;
}

/* One negation is no better than another.  */
void
kept_copy (double *p)
{
  p[0] = -p[1];
}

/* { dg-final { check-kernels } } */
