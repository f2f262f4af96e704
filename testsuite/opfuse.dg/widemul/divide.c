/* 128-bit division by a constant, and checked products.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug -fplugin-arg-opfuse-dump=widemul" } */
/* { dg-additional-options "-fno-section-anchors" { target aarch64*-*-* } } */
#include "limbs.h"

/* Random numbers rarely lie where a wrong reciprocal shows: beside a multiple.  */
#define DIVIDE(name, type, divisor)                                            \
  TEST (name)                                                                  \
  {                                                                            \
    type n = wide (a), rest = n % (divisor), below = (u128)n - rest - 1;       \
    put_wide (r, n / (divisor));                                               \
    put_wide (r + 2, rest);                                                    \
    put_wide (r + 4, below / (divisor));                                       \
    put_wide (r + 6, (type)((u128)below + 1) / (divisor));                     \
  }

DIVIDE (by_1e19, u128, 10000000000000000000UL)
DIVIDE (by_1000, u128, 1000)
DIVIDE (by_prime, u128, 1000000007)
DIVIDE (by_1e30, u128, (u128)1000000000000000 * 1000000000000000)
DIVIDE (by_huge, u128, -(u128)159)
DIVIDE (signed_by_1e18, s128, 1000000000000000000)
DIVIDE (signed_by_negative, s128, -1000003)
DIVIDE (signed_by_wide, s128, -((s128)12345 << 70) - 1)
DIVIDE (by_power, s128, -((s128)1 << 70))

/* GCC divides by 10 inline itself.  */
TEST (by_ten) { put_wide (r, wide (a) / 10); }
TEST (by_variable) { put_wide (r, wide (a) / (wide (b) | 1)); }
TEST (narrow) { r[0] = a[0] / 1000003; }

/* Only a division of the same numbers may share its quotient.  */
TEST (neighbours)
{
  put_wide (r, wide (a) / 1000);
  put_wide (r + 2, wide (b) / 1000);
  put_wide (r + 4, wide (b) / 1000000007);
}

#define CHECKED(name, type, x, y)                                              \
  TEST (name)                                                                  \
  {                                                                            \
    type product;                                                              \
    r[2] = __builtin_mul_overflow (x, y, &product);                            \
    put_wide (r, product);                                                     \
  }

CHECKED (checked_by_limb, u128, wide (a), b[0])
CHECKED (checked_by_ten, u128, 10, wide (a))
CHECKED (checked_by_wide, u128, wide (a), wide (b))
CHECKED (checked_by_signed, u128, wide (a), (s64)b[0])
CHECKED (checked_by_negative, u128, wide (a), -3L)
CHECKED (checked_of_signed, u128, (s128)wide (a), b[0])
CHECKED (checked_into_signed, s128, wide (a), b[0])

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-assembler-times {\t(bl|call)\t__u?(div|mod|divmod)ti[34]} 1 } } */
/* { dg-final { scan-function-not checked_by_limb {\.L} } } */
/* { dg-final { scan-function-not checked_by_ten {\.L} } } */
/* { dg-final { functions-unchanged {by_ten by_variable narrow checked_by_wide checked_by_signed checked_into_signed} } } */
