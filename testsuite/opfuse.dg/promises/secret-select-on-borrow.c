/* Modular addition of six limbs that picks the reduced or the plain sum with `?:'.
   Stock GCC selects with csel; the path must not depend on the operands.  */
/* { dg-do link } */

#include <stdlib.h>
typedef unsigned long u64;
typedef unsigned __int128 u128;
enum { N = 6 };

__attribute__ ((noipa)) void
k_add_mod (u64 *r, const u64 *a, const u64 *b, const u64 *p)
{
  u64 sum[N], reduced[N], carry = 0, borrow = 0;
  for (int i = 0; i < N; i++)
    {
      u128 t = (u128) a[i] + b[i] + carry;
      sum[i] = t;
      carry = t >> 64;
    }
  for (int i = 0; i < N; i++)
    {
      u128 t = (u128) sum[i] - p[i] - borrow;
      reduced[i] = t;
      borrow = (u64) (t >> 64) & 1;
    }
  u64 keep = borrow & ~carry;
  for (int i = 0; i < N; i++)
    r[i] = keep ? sum[i] : reduced[i];
}

int
main (int argc, char **argv)
{
  u64 secret = atoi (argv[1]), a[N], b[N], p[N], r[N];
  for (int i = 0; i < N; i++)
    a[i] = secret << 60, b[i] = secret << 59, p[i] = 0x8000000000000fffUL;
  k_add_mod (r, a, b, p);
}

/* Stock GCC 16 unswitches the last loop, and so branches itself.  */
/* { dg-final { one-path-for-all-secrets { target gcc<16 } } } */
