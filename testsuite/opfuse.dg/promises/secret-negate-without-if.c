/* Modular negation from overflow built-ins and a mask: the source has no `if' and no `?:'.
   The path must not depend on the operand.  */
/* { dg-do link } */

#include <stdlib.h>
typedef unsigned long u64;
enum { N = 6 };

__attribute__ ((noipa)) void
k_negate_mod (u64 *r, const u64 *a, const u64 *p)
{
  u64 t[N], borrow = 0, carry = 0;
  for (int i = 0; i < N; i++)
    {
      u64 d;
      _Bool first = __builtin_sub_overflow ((u64) 0, borrow, &d);
      _Bool second = __builtin_sub_overflow (d, a[i], &d);
      borrow = first | second;
      t[i] = d;
    }
  for (int i = 0; i < N; i++)
    {
      u64 s;
      _Bool first = __builtin_add_overflow (t[i], carry, &s);
      _Bool second = __builtin_add_overflow (s, p[i] & -borrow, &s);
      carry = first | second;
      r[i] = s;
    }
}

int
main (int argc, char **argv)
{
  u64 secret = atoi (argv[1]), a[N], p[N], r[N];
  for (int i = 0; i < N; i++)
    a[i] = secret >> i & 1, p[i] = 0x8000000000000fffUL;
  k_negate_mod (r, a, p);
}

/* { dg-final { one-path-for-all-secrets } } */
