/* Small products of _BitInts whose operands need care.  */
/* { dg-do run { target gcc>=14 } } */
#include "limbs.h"

typedef unsigned _BitInt (192) u192;
typedef unsigned _BitInt (320) u320;
typedef signed _BitInt (130) s130;

#define PRODUCT(name, first, second, result, product)                          \
  TEST (name)                                                                  \
  {                                                                            \
    static first x;                                                            \
    static second y;                                                           \
    __builtin_memcpy (&x, a, sizeof x);                                        \
    __builtin_memcpy (&y, b, sizeof y);                                        \
    __asm__ ("" : "+m" (x), "+m" (y));                                         \
    unsigned _BitInt (512) whole = (result)(product);                          \
    __builtin_memcpy (r, &whole, sizeof whole);                                \
  }

PRODUCT (extended, s130, s130, _BitInt (500), (_BitInt (500))x * y)
PRODUCT (truncated, _BitInt (300), u192, u192, (u192)x * y)
PRODUCT (by_own_part, u320, u320, u320, x * (s130)x)

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-assembler-not {__mulbitint3} } } */
