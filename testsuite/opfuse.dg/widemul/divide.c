/* 128-bit division by a constant.  */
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
DIVIDE (signed_by_1e19, s128, (s128)10000000000000000000UL)
DIVIDE (by_power, s128, -((s128)1 << 70))
DIVIDE (by_top_bit_of_limb, s128, (s128)1 << 63)
DIVIDE (by_least, s128, (s128)((u128)1 << 127))

/* A remainder alone has a method of its own.  */
#define REMAINDER(name, type, divisor)                                         \
  TEST (name)                                                                  \
  {                                                                            \
    type rest = (type)wide (a) % (divisor);                                    \
    put_wide (r, rest);                                                        \
    put_wide (r + 2, (type)(wide (a) - rest) % (divisor));                     \
    put_wide (r + 4, (type)(wide (a) - rest - 1) % (divisor));                 \
  }

REMAINDER (modulo_prime, u128, 1000000007)
REMAINDER (modulo_61_bits, u128, (1UL << 61) + 15)
REMAINDER (modulo_64_bits, u128, -59UL)
REMAINDER (signed_modulo_prime, s128, 1000000007)
REMAINDER (signed_modulo_negative, s128, -1000000000000000000)
REMAINDER (signed_modulo_64_bits, s128, (s128)-59UL)

/* GCC divides by 10 inline itself.  */
TEST (by_ten) { put_wide (r, wide (a) / 10); }
TEST (by_variable) { put_wide (r, wide (a) / (wide (b) | 1)); }
TEST (narrow) { r[0] = a[0] / 1000003; }

/* Only a division of the same numbers may share its quotient.  */
TEST (neighbours)
{
  put_wide (r, wide (a) / 1000);
  put_wide (r + 2, wide (b) % 1000);
  put_wide (r + 4, wide (b) / 1000000007);
}

/* GCC's branches make a small product cheaper than any fixed sequence.  */
TEST (checked_by_ten)
{
  u128 product;
  r[2] = __builtin_mul_overflow (wide (a), 10, &product);
  put_wide (r, product);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-unchanged {by_ten by_variable narrow checked_by_ten} } } */
/* { dg-final { scan-function-not by_power {__u?(div|mod|divmod)ti|\.L\d} } } */

/* The library is quick for a dividend below a divisor of two limbs, and with a
   wide divide instruction for any small quotient.  */
/* { dg-final { scan-function by_1e30 {__udiv} } } */
/* { dg-final { scan-function signed_by_wide {__div} } } */
/* { dg-final { scan-dump widemul {stays a call: for a small dividend} } } */
/* { dg-final { functions-unchanged {by_1e19 modulo_prime signed_modulo_prime} { target x86_64-*-* } } } */
/* { dg-final { scan-function-not by_1e19 {\tbl\t|\.L\d} { target aarch64*-*-* } } } */
/* { dg-final { scan-function-not by_1000 {\tbl\t|\.L\d} { target aarch64*-*-* } } } */
/* { dg-final { scan-function-not signed_by_negative {\tbl\t|\.L\d} { target aarch64*-*-* } } } */
/* { dg-final { scan-function-not signed_by_1e19 {\tbl\t|\.L\d} { target aarch64*-*-* } } } */
/* { dg-final { scan-function-not modulo_64_bits {\tbl\t|\.L\d} { target aarch64*-*-* } } } */
/* { dg-final { scan-function-not signed_modulo_prime {\tbl\t|\.L\d} { target aarch64*-*-* } } } */
/* { dg-final { scan-function-not neighbours {\tbl\t|\.L\d} { target aarch64*-*-* } } } */
