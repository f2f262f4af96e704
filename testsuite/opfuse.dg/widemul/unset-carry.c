/* `if (sum < x) carry = 1' where carry may have no value yet.  */
/* { dg-do run } */
/* { dg-additional-options "-Wno-maybe-uninitialized" } */
#include "limbs.h"

__attribute__ ((noipa)) u64
hide (u64 x)
{
  return x;
}

#define CARRIES(first_value)                                                   \
  int is_set = b[8] & 1;                                                       \
  u64 carry first_value, high = a[3];                                          \
  if (is_set)                                                                  \
    carry = hide (a[2]) & 1;                                                   \
  u64 sum = a[0] + b[0], other = a[1] + b[1];                                  \
  if (sum < a[0])                                                              \
    carry = 1;                                                                 \
  if (other < a[1])                                                            \
    high++;                                                                    \
  u64 third = a[4] + b[4];                                                     \
  if (third < a[4])                                                            \
    high++;                                                                    \
  r[0] = sum, r[1] = other, r[2] = third, r[3] = high;                         \
  if (hide (is_set | (sum < a[0])))                                            \
    r[4] = carry;

TEST (unset) { CARRIES () }
TEST (set) { CARRIES (= 0) }

/* { dg-final { same-output-as-stock } } */
