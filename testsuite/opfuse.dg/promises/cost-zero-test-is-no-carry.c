/* Scores the places where two running sums are zero.  The tests look like carries, but no chain follows.  */
/* { dg-do run } */

#include <stdio.h>
typedef unsigned long u64;

__attribute__ ((noipa)) u64
k_score (const u64 *a, int n)
{
  u64 first = 0, second = 0;
  int minor = 0, major = 0;
  for (int i = 0; i < n; i++)
    {
      first += a[i];
      if (first == 0)
        minor += 2;
      second += first;
      if (second == 0)
        major += 4;
    }
  return minor * major + second;
}

int
main (void)
{
  u64 a[40] = { 1, 2, 3, -6UL, 5, 6, 7 };
  printf ("%lu\n", k_score (a, 40));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { no-more-steps-than-stock } } */
