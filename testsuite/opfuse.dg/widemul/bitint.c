/* Products of _BitInts are inline, up to 1024 bits an operand.  */
/* { dg-do run { target gcc>=14 } } */
/* { dg-additional-options "-g -fcompare-debug" } */
#include "limbs.h"

#define U(bits) unsigned _BitInt (bits)
#define S(bits) signed _BitInt (bits)

/* The operands' padding is random.  The result is extended to whole limbs.  */
#define PRODUCT(name, result, first, second)                                   \
  TEST (name)                                                                  \
  {                                                                            \
    first x;                                                                   \
    second y;                                                                  \
    __builtin_memcpy (&x, a, sizeof x);                                        \
    __builtin_memcpy (&y, b, sizeof y);                                        \
    result z = (result)x * (result)y;                                          \
    U (sizeof z * 8) whole = z;                                                \
    __builtin_memcpy (r, &whole, sizeof whole);                                \
  }

PRODUCT (unsigned_256, U (256), U (256), U (256))
PRODUCT (widening_384, U (768), U (384), U (384))
PRODUCT (odd_widths, U (500), U (131), U (255))
PRODUCT (signed_256, S (512), S (256), S (256))
PRODUCT (signed_odd, S (700), S (193), S (129))
PRODUCT (mixed_signs, S (520), S (200), U (300))
PRODUCT (mixed_truncated, U (330), U (257), S (140))
PRODUCT (by_limb, S (400), S (300), s64)
PRODUCT (widest, U (1024), U (1024), U (1024))
PRODUCT (too_wide, U (1088), U (1088), U (1088))

ALIASED (in_place)
{
  static U (384) x = 3;
  U (384) y;
  __builtin_memcpy (&y, a, sizeof y);
  x = x * x + 1;
  x = x * y + b[0];
  __builtin_memcpy (r, &x, sizeof x);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-assembler-times {\t(bl|call)\t__mulbitint3} 1 } } */
/* { dg-final { scan-function too_wide {__mulbitint3} } } */
/* { dg-final { scan-function-times unsigned_256 {\tumulh} 6 { target aarch64*-*-* } } } */
