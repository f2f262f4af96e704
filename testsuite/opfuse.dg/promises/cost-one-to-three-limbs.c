/* A product of a number of any length and one limb, on numbers of one to three limbs.  */
/* { dg-do run } */

#include <stdio.h>
typedef unsigned long u64;

__attribute__ ((noipa)) u64
k_mul_1 (u64 *r, const u64 *a, long n, u64 factor)
{
  u64 carry = 0;
  for (long i = 0; i < n; i++)
    {
      unsigned __int128 t = (unsigned __int128) a[i] * factor + carry;
      r[i] = t;
      carry = t >> 64;
    }
  return carry;
}

int
main (void)
{
  u64 a[3] = { -3UL, -5UL, -7UL }, r[3];
  for (long n = 1; n <= 3; n++)
    printf ("%lx\n", k_mul_1 (r, a, n, 1000003) ^ r[0]);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { no-more-steps-than-stock } } */
