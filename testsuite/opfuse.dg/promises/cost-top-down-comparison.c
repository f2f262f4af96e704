/* Compares keys of three words from the most significant down, with no branch.  */
/* { dg-do run } */

#include <stdio.h>
typedef unsigned long u64;

__attribute__ ((noipa)) int
k_key_before (const u64 *a, const u64 *b)
{
  u64 less = a[0] < b[0], equal = a[0] == b[0];
  less |= equal & (a[1] < b[1]);
  equal &= a[1] == b[1];
  less |= equal & (a[2] < b[2]);
  return less;
}

int
main (void)
{
  u64 a[3] = { 3, 5, 7 }, b[3] = { 3, 5, 8 };
  printf ("%d %d\n", k_key_before (a, b), k_key_before (b, a));
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { no-more-steps-than-stock } } */
