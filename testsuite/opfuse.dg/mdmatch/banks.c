/* 64-bit integers look like 64x1 vectors, but stay in general registers.  */
/* { dg-do compile } */

#include <arm_neon.h>

uint64_t
plain_select (uint64_t m, uint64_t a, uint64_t b, float *f)
{
  *f += 1;
  return (m & a) + (~m & b);
}

uint64_t
one_lane (uint64x2_t v, uint64_t a, uint64_t b)
{
  return (v[0] & a) + (~v[0] & b);
}

uint64_t
counter (uint64x1_t v, uint64_t total)
{
  return total + (v[0] >> 3);
}

uint64x1_t
vectors (uint64x1_t a, uint64x1_t b)
{
  return a + (b >> 3);
}

/* { dg-final { functions-unchanged {plain_select one_lane counter} } } */
/* { dg-final { scan-function vectors {\tusra\td0, d1, #?3} { target pattern:opfuse_usradi } } } */
