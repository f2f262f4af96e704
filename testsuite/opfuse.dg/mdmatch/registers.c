/* Registers that no longer hold a value, or do not hold it on every path.  */
/* { dg-do run } */

#include "kernels.h"

#define LANE(x) vdupq_laneq_s16 (x, 1)
#define MERGE(x, y, mask) (((x) & (mask)) | ((y) & ~(mask)))

KERNEL (set_again, int16x8_t, int16x8_t gain = LANE (a);
        do p[n] *= gain, gain = p[n + 8] + c; while (--n);
        return b)

KERNEL (set_sometimes, int16x8_t, int16x8_t gain;
        for (volatile int i = 0; i < n; i++)
          {
            int16x8_t x = p[i];
            if (i % 2 == 0)
              {
                gain = LANE (x);
                p[9] = x;
              }
            p[i] = x * gain;
          }
        return b)

KERNEL (set_in_one_arm, int16x8_t, int16x8_t gain = b;
        if (c[0] < 0) p[1] = a; else p[2] = a, gain = LANE (a);
        return c * gain)

#define OVERWRITTEN(name, statement)                                           \
  KERNEL (name, bytes, do {                                                    \
    bytes up = vqsubq_u8 (a, b), down = vqsubq_u8 (b, a);                      \
    statement;                                                                 \
    c = c * 3 ^ (up | down);                                                   \
  } while (--n); return a ^ c)
OVERWRITTEN (by_stepping_load, a = *p++)
OVERWRITTEN (by_a_match, *p = a = AVERAGE (a, a, c))

/* The pass must load these constants.  */
KERNEL (two_factors, bytes, *p = (bytes)(vmovl_high_u8 (a) * 77);
        return (bytes)(vmovl_high_u8 (b) * 91))
KERNEL (two_arms, int16x8_t,
        if (c[0] < 0) p[1] = MERGE (p[3], p[4], 0xff); else p[2] = MERGE (p[5], p[6], 0xff);
        return a)

/* { dg-final { same-output-as-stock } } */
