/* Adds two numbers of two limbs to an accumulator.  At -Os the code must not grow.  */
/* { dg-do compile } */
/* { dg-additional-options "-Os" } */

typedef unsigned long u64;

static inline __attribute__ ((always_inline)) u64
add (u64 *r, const u64 *a)
{
  u64 carry = 0;
  for (int i = 0; i < 2; i++)
    {
      u64 x = r[i], sum = x + a[i] + carry;
      carry = (sum < x) | ((sum == x) & carry);
      r[i] = sum;
    }
  return carry;
}

void
accumulate (u64 *r, const u64 *a, const u64 *b)
{
  u64 top = add (r, a);
  r[2] = top + add (r, b);
}

/* { dg-final { no-larger-than-stock } } */
