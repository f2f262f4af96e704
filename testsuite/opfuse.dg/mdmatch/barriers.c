/* Arithmetic stays on its side of a call or a volatile insn, and in its block.  */
/* { dg-do compile } */
/* { dg-additional-options "-march=armv8.2-a+fp16 -frounding-math -fno-trapping-math" } */
/* { dg-additional-options "-fno-tree-ter -fno-tree-sink -fno-tree-reassoc" } */
/* { dg-additional-options "-fplugin-arg-opfuse-only=mdmatch" } */

#include <arm_neon.h>

typedef uint8x16_t bytes;
void call (void);

bytes
across_call (bytes a, bytes b)
{
  bytes half = (a ^ b) >> 1;
  call ();
  return (a & b) + half;
}

bytes
operator_across_call (bytes a)
{
  bytes last = a >> 2;
  call ();
  return (a >> 3) + (last & 1);
}

int
sum_across_asm (int32x4_t a, int16x8_t b)
{
  a = vaddw_s16 (a, vget_low_s16 (b));
  __asm__ volatile ("");
  return vaddvq_s32 (vaddw_high_s16 (a, b));
}

void
across_blocks (bytes a, bytes b, bytes *p, int n)
{
  bytes half = (a ^ b) >> 1;
  if (n)
    *p = (a & b) + half;
}

_Float16
across_mode_change (_Float16 a, _Float16 b, unsigned long mode)
{
  _Float16 product = a * b;
  __asm__ volatile ("msr fpcr, %0" : : "r"(mode));
  return -product;
}

/* The asm itself might be moved past the call.  */
_Float16
call_in_other_block (_Float16 a, _Float16 b, _Float16 *p, int n)
{
  *p = -(a * b);
  if (n)
    call ();
  return a;
}

/* { dg-final { same-assembly-as-stock } } */
