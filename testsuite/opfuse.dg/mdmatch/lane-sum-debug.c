/* A variable whose lanes no longer hold what the source says has no location.  */
/* { dg-do compile { target pattern:opfuse_sadalp* } } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-dump=mdmatch" } */

#include <arm_neon.h>

int
total (const int16_t *p, int n)
{
  int32x4_t sum = {};
  for (int i = 0; i < n; i += 8)
    {
      int16x8_t x = vld1q_s16 (p + i);
      sum = vaddw_high_s16 (vaddw_s16 (sum, vget_low_s16 (x)), x);
    }
  return vaddvq_s32 (sum);
}

/* { dg-final { scan-function total {\tsadalp\t} } } */
/* { dg-final { scan-dump mdmatch {var_location:V4SI sum \(clobber} } } */
