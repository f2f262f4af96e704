/* Variables that share a section anchor can be read by one merged load, which
   must stay before a store to any of them.  */
/* { dg-do run } */

#include <arm_neon.h>
#include <stdio.h>

struct quad
{
  float x, y, z, w;
};

struct quad first = { 1, 2, 3, 4 }, second = { 5, 6, 7, 8 };
float padding[100] = { 1 };

__attribute__ ((noipa)) float32x4_t
straddle (float32x4_t a, float32x4_t b, float32x4_t c, float32x4_t d,
          float32x4_t e)
{
  /* Puts the others so far from the anchor that the load needs its own base. */
  __asm__ volatile ("" : : "m"(padding[0]));
  a = vfmaq_n_f32 (a, b, first.z);
  a = vfmaq_n_f32 (a, c, first.w);
  a = vfmaq_n_f32 (a, d, second.x);
  a = vfmaq_n_f32 (a, e, second.y);
  second = (struct quad){};
  return a;
}

int
main (void)
{
  float32x4_t one = vdupq_n_f32 (1);
  printf ("%g\n", straddle (one, one, one, one, one)[0]);
}

/* { dg-final { same-output-as-stock } } */
