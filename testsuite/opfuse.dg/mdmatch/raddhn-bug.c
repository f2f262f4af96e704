/* From GCC 14, a block with a sum that GCC may take for RADDHN is left alone.  */
/* { dg-do compile { target gcc>=14 pattern:opfuse_raddhn* } } */

#include <arm_neon.h>

#define BESIDE(name, sum)                                                      \
  int8x8_t name (int16x8_t a, int16x8_t b, int16x8_t c, int16x8_t *p)          \
  {                                                                            \
    *p = (a & b) + ((a ^ b) >> 1);                                             \
    return vmovn_s16 ((sum) >> 8);                                             \
  }

BESIDE (small_constant, a + c + 64)
BESIDE (right_constant, a + c + 128)

/* { dg-final { functions-unchanged small_constant } } */
/* { dg-final { scan-function right_constant {\tshadd\t} } } */
