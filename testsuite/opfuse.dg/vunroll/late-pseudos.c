/* The search for structures, ahead of allocation, meets the pseudos that this leaves behind.  */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=vunroll" } */
#include <arm_neon.h>

uint32_t
squared_error (const uint8_t *a, const uint8_t *b)
{
  uint32x4_t sum = vdupq_n_u32 (0);
  for (int y = 0; y < 8; y++)
    {
      uint8x8_t d = vabd_u8 (vld1_u8 (a + 32 * y), vld1_u8 (b + 32 * y));
      sum = vpadalq_u16 (sum, vmull_u8 (d, d));
    }
  return vaddvq_u32 (sum);
}

/* { dg-final { scan-dump vunroll {a short loop becomes straight-line code} } } */
