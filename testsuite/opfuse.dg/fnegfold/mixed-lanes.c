/* An integer vector that is set from floats and from doubles is not negated in
   the lanes of the one while it holds the other.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O2" } */

#include <arm_neon.h>
#include <stdio.h>

#define SELECT(mask, a, b) \
  vbslq_u32 ((uint32x4_t) (mask), (uint32x4_t) (a), (uint32x4_t) (b))

#define BOTH_SIGNS(name, FIRST, SECOND)                                       \
  __attribute__ ((noipa)) uint32x4_t name (FIRST a, FIRST b, FIRST mask,      \
					   SECOND c, SECOND d, FIRST *p,      \
					   int n)                             \
  {                                                                           \
    uint32x4_t r = SELECT (mask, a, b);                                       \
    *p = (FIRST) SELECT (mask, -a, -b);                                       \
    while (n--)                                                               \
      {                                                                       \
	__asm__ volatile ("" : "+w" (c), "+w" (d));                           \
	r = SELECT (r, c, d);                                                 \
      }                                                                       \
    return r;                                                                 \
  }

BOTH_SIGNS (floats_first, float32x4_t, float64x2_t)
BOTH_SIGNS (doubles_first, float64x2_t, float32x4_t)

int
main (void)
{
  float32x4_t f = { 1, 2, 3, 4 }, floats;
  float64x2_t d = { 5, 6 }, doubles;
  floats_first (f, f, f, d, d, &floats, 0);
  doubles_first (d, d, d, f, f, &doubles, 0);
  printf ("%a %a %a %a\n", floats[0], floats[1], doubles[0], doubles[1]);
  return 0;
}

/* { dg-final { same-output-as-stock } } */
