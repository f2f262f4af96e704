/* Each spelling of a carry gives one chain, unrolled, in a loop and with a
   constant or a mask for an operand.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug" } */
#include "limbs.h"

#define BELOW(x, y) (((x) ^ (((x) ^ (y)) | (((x) - (y)) ^ (y)))) >> 63)
#define PLUS s = x + y + c
#define MINUS s = x - y - c

static const u64 prime[] = { -19, -1, 0, 1UL << 32, -2, -1UL >> 1 };

#define LOOP(name, type, loop, operand, ...)                                   \
  TEST (name)                                                                  \
  {                                                                            \
    type c = 0;                                                                \
    loop                                                                       \
      {                                                                        \
        u64 x = a[i], y = operand, s;                                          \
        __VA_ARGS__;                                                           \
        r[i] = s;                                                              \
      }                                                                        \
    r[6] = c;                                                                  \
  }
#define ROLLED for (int i = 0; i < 6; i++)
#define SPELLING(name, type, ...)                                              \
  LOOP (name, type, ROLLED, b[i], __VA_ARGS__)                                 \
  LOOP (name##_unrolled, type, INNER_EACH (i, 0, 6), b[i], __VA_ARGS__)              \
  LOOP (name##_masked, type, ROLLED, prime[i] & -(u64)(b[0] < b[1]), __VA_ARGS__)

SPELLING (top_bits, u64, PLUS; c = ((x & y) | ((x | y) & ~s)) >> 63)
SPELLING (top_sign, _Bool, MINUS; c = (s64)((~x & y) | (~(x ^ y) & s)) < 0)
SPELLING (below, u64, u64 t = x + y; s = t + c; c = BELOW (t, y) | BELOW (s, t))
SPELLING (kept, u64, PLUS; if (s != x) c = s < x)
SPELLING (kept_borrow, unsigned char, MINUS; if (s != x) c = s > x)
SPELLING (tie, u32, PLUS; c = s < x || (c && s == x))
SPELLING (tie_borrow, _Bool, MINUS; c = y > x || (y == x && c))
SPELLING (choice, int, PLUS; c = c ? s <= x : s < x)
SPELLING (choice_borrow, u32, MINUS; c = c ? x <= y : x < y)
SPELLING (masks, u64, u64 t = x + y; s = t + c; c = -(-(u64)(t < x) | -(u64)(s < t)))
SPELLING (room, u64, u64 t = x + y; s = t + c; c = (~x < y) | (~t < c))
SPELLING (counted, u64, u64 t = x + c; s = t + y; c = 0; if (t < x) c++; if (s < t) c++)
SPELLING (wide_mask, u64, u128 w = (u128)x + y + c; s = w & -1UL; c = (w & (u128)1 << 64) != 0)

/* A doubled limb is even, so the carry in never carries out.  */
LOOP (doubled, u64, ROLLED, x, u64 t = x + y; s = t + c; c = (t < x) | (s < t))

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function top_bits {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function top_bits_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function top_bits_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function top_sign {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function top_sign_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function top_sign_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function below {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function below_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function below_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function kept {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function kept_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function kept_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} { target gcc>=12 } } } */
/* { dg-final { scan-function kept_borrow {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function kept_borrow_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function kept_borrow_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function tie {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function tie_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function tie_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function tie_borrow {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function tie_borrow_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function tie_borrow_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function choice {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function choice_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function choice_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function choice_borrow {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function choice_borrow_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function choice_borrow_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function masks {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function masks_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function masks_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function room {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function room_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function room_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function counted {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function counted_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function counted_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function wide_mask {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function wide_mask_unrolled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* { dg-final { scan-function wide_mask_masked {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} } } */
/* GCC 16 sees that too, and then no carry passes on.  */
/* { dg-final { scan-function doubled {(?:(?:adc|sbc|sbb)(?:.|\n)*){4}} { target gcc<16 } } } */
