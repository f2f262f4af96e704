/* A sum that mdmatch fuses, and one that it does not.  */
#include <arm_neon.h>

int16x8_t
fused (int16x8_t row, int16x8_t residual)
{
  return vaddq_s16 (row, vrshrq_n_s16 (residual, 6));
}

int16x8_t
shared (int16x8_t row, int16x8_t *residual)
{
  *residual = vrshrq_n_s16 (*residual, 6);
  return vaddq_s16 (row, *residual);
}
