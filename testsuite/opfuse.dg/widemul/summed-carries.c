/* Carries that unrolling brings together must not be vectorized as masks.  */
/* { dg-do run } */
/* { dg-additional-options "-fvect-cost-model=unlimited" } */
#include "limbs.h"

INLINE void
count_carries (u64 *restrict r, const u64 *a, const u64 *b)
{
  u64 count = 0;
  for (int i = 0; i < 4; i++)
    {
      u64 sum = r[i] = a[i] + b[i];
      count += sum < a[i];
    }
  r[8] = count;
}

TEST (alone) { count_carries (r, a, b); }

/* GCC has another instance of the vectorizer for functions with loops.  */
TEST (beside_loop)
{
  count_carries (r, a, b);
  for (u64 i = b[1] % 4; i; i--)
    r[10 + i] = next_limb (0);
}

/* { dg-final { same-output-as-stock } } */
