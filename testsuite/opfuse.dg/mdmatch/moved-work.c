/* A pattern does all its work at its last insn.  The operands must still be
   there, and the rounding mode must be the same.  */
/* { dg-do run } */
/* { dg-additional-options "-march=armv8.2-a+fp16 -frounding-math -g -fcompare-debug" } */

#include <arm_neon.h>
#include <fenv.h>
#include <stdio.h>

__attribute__ ((noipa)) uint8x16_t
overwritten (uint8x16_t x, uint8x16_t y, uint8x16_t *out, int n)
{
  for (int i = 0; i < n; i++)
    {
      uint8x16_t up = vqsubq_u8 (x, y), down = vqsubq_u8 (y, x);
      __asm__ ("add %0.16b, %0.16b, %1.16b" : "+w"(x) : "w"(y));
      out[i] = up | down;
    }
  return x;
}

__attribute__ ((noipa)) _Float16
across_call (_Float16 a, _Float16 b)
{
  _Float16 product = a * b;
  fesetround (FE_UPWARD);
  return -product;
}

int
main (void)
{
  uint8x16_t out[4];
  overwritten (vdupq_n_u8 (7), vdupq_n_u8 (90), out, 4);
  for (int i = 0; i < 4; i++)
    printf ("%d\n", out[i][0]);
  fesetround (FE_DOWNWARD);
  printf ("%a\n", (double)across_call (1.001f16, 1.003f16));
}

/* { dg-final { functions-unchanged across_call } } */
/* { dg-final { same-output-as-stock } } */
