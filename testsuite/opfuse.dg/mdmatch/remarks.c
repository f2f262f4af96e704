/* Remarks name the user's line, not one in arm_neon.h, and only what is missed.  */
/* { dg-do compile { target pattern:opfuse_sadalp* } } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=mdmatch" } */

#include <arm_neon.h>

uint8x16_t
fused (uint8x16_t a, uint8x16_t b)
{
  return vorrq_u8 (vqsubq_u8 (a, b), vqsubq_u8 (b, a));
}

int32x4_t
shared (int32x4_t a, int32x4_t b, int32x4_t *p)
{
  *p = vmulq_s32 (a, b);
  return vaddq_s32 (*p, p[1]);
}

int32x4_t
left_to_gcc (int32x4_t a, int32x4_t b, int32x4_t c)
{
  return vaddq_s32 (a, vmulq_s32 (b, c));
}

/* { dg-final { scan-dump mdmatch {remarks.c:10:.*used pattern.*3 before, 1 after} } } */
/* { dg-final { scan-dump-times mdmatch {^  before } 3 } } */
/* { dg-final { scan-dump mdmatch {^  after .*uabd} } } */
/* { dg-final { scan-dump mdmatch {remarks.c:17:.*missed: .*other uses} } } */
/* { dg-final { scan-dump-times mdmatch {missed: } 1 } } */
/* { dg-final { scan-dump mdmatch {^line 23: .*GCC does as well} } } */
