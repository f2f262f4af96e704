/* The SVE vector length is an operand that is neither a number nor a name.  */
/* { dg-do compile { target aarch64*-*-* } } */
/* { dg-additional-options "-march=armv8.2-a+sve" } */
#include <arm_sve.h>

typedef unsigned long u64;
typedef unsigned __int128 u128;

u128
as_divisor (u128 a)
{
  return a / svcntb ();
}

u64
as_first_carry (u64 *r, const u64 *a, const u64 *b, long n)
{
  u64 carry = svcntb ();
  for (long i = 0; i < n; i++)
    {
      u128 t = (u128)a[i] + b[i] + carry;
      r[i] = t;
      carry = t >> 64;
    }
  return carry;
}

u64
around_a_branch (u64 a, u64 b)
{
  u64 high = svcntb ();
  if (a + b < a)
    high = 1;
  return high;
}
