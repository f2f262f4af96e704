/* If-conversion makes pseudos for a sequence that it then drops.  Dataflow has
   no entry for them.  */
/* { dg-do compile } */
/* { dg-additional-options "-Os" } */

#include <arm_neon.h>

uint64x1_t
beside_branch (uint64x1_t a, uint64x1_t b, long c, long d, long *out)
{
  uint64x1_t shifted = vshr_n_u64 (b, 3);
  *out = c < d ? c : d + 1;
  return vqadd_u64 (a + shifted + b, a);
}
