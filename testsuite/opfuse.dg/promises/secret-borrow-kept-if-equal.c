/* Addition modulo the secp256k1 prime, whose borrow is spelled `if (d != x) borrow = d > x'.
   Stock GCC has no branch there; the path must not depend on the operands.  */
/* { dg-do link } */

#include <stdlib.h>
typedef unsigned long u64;
static const u64 prime[4] = { 0xfffffffefffffc2f, -1UL, -1UL, -1UL };

__attribute__ ((noipa)) void
k_add_mod (u64 *r, const u64 *a, const u64 *b)
{
  u64 sum[4], reduced[4];
  unsigned carry = 0, borrow = 0;
  for (int i = 0; i < 4; i++)
    {
      u64 x = a[i], s = x + b[i], first = s < x;
      s += carry;
      carry = first | (s < carry);
      sum[i] = s;
    }
  for (int i = 0; i < 4; i++)
    {
      u64 x = sum[i], d = x - prime[i] - borrow;
      if (d != x)
        borrow = d > x;
      reduced[i] = d;
    }
  u64 keep = borrow & (carry ^ 1);
  for (int i = 0; i < 4; i++)
    r[i] = reduced[i] ^ ((sum[i] ^ reduced[i]) & -keep);
}

int
main (int argc, char **argv)
{
  u64 secret = atoi (argv[1]), a[4], b[4], r[4];
  for (int i = 0; i < 4; i++)
    a[i] = secret >> i & 1 ? -1UL : secret, b[i] = 0;
  k_add_mod (r, a, b);
}

/* { dg-final { one-path-for-all-secrets } } */
