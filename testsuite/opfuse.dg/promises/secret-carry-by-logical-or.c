/* Doubling modulo the P-256 prime, with the two carries of a limb joined by `||' and the
   result picked by a mask.  The path must not depend on the operand.  */
/* { dg-do link } */

#include <stdlib.h>
typedef unsigned long u64;
static const u64 prime[4] = { -1UL, 0xffffffff, 0, 0xffffffff00000001 };

__attribute__ ((noipa)) void
k_double_mod (u64 *r, const u64 *a)
{
  u64 twice[4], reduced[4];
  unsigned carry = 0, borrow = 0;
  for (int i = 0; i < 4; i++)
    {
      u64 x = a[i], s = x + x, t = s + carry;
      carry = s < x || t < s;
      twice[i] = t;
    }
  for (int i = 0; i < 4; i++)
    {
      u64 x = twice[i], y = prime[i], d = x - y;
      reduced[i] = d - borrow;
      borrow = x < y || d < borrow;
    }
  u64 keep = -(u64) (borrow > carry);
  for (int i = 0; i < 4; i++)
    r[i] = (twice[i] & keep) | (reduced[i] & ~keep);
}

int
main (int argc, char **argv)
{
  u64 secret = atoi (argv[1]), a[4], r[4];
  for (int i = 0; i < 4; i++)
    a[i] = secret >> i & 1 ? -1UL : secret;
  k_double_mod (r, a);
}

/* { dg-final { one-path-for-all-secrets } } */
