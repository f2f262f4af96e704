/* The stack slot through which a pair is converted suits a vector of 16 bytes too.  */
/* { dg-do compile } */
/* { dg-additional-options "-mstrict-align" } */
#include <arm_neon.h>

void use (int *);

void
convert (uint8_t *out, const uint8x16_t *in, int k, int *z, unsigned i)
{
  unsigned j = i << 2;
  z[j + 1] = z[j + 3] = k;
  z[j + 2] = k + 1;
  union { uint8x16_t whole; uint8x8x2_t pair; } u = { vaddq_u8 (in[0], in[1]) };
  vst2_u8 (out, u.pair);
  use (&k);
}

/* { dg-final { scan-assembler-not {q[0-9]+, \[sp, (8|24|40|56)\]} } } */
