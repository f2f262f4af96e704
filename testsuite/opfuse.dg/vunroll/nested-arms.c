/* GCC may flatten a branch once it has flattened those inside, so no lane is
   extracted anywhere in it.  */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=vunroll" } */
#include <arm_neon.h>

#define CHOOSE(name, choice) \
  unsigned name (const uint32x4_t *in, long n, unsigned secret, unsigned other) \
  { \
    union { uint32x4_t v[4]; unsigned lanes[16]; } u = { 0 }; \
    for (long i = 0; i < n; i++) \
      for (int j = 0; j < 4; j++) \
	u.v[j] += in[i + j]; \
    choice \
    return other; \
  }

CHOOSE (inner, if (secret & 1) other = secret & 2 ? u.lanes[6] : other + 1;)
CHOOSE (after_inner,
	if (secret & 1) other = (secret & 2 ? other * 3 : other ^ 5) + u.lanes[6];)
CHOOSE (after_both,
	if (secret & 1) other = secret & 2 ? other * 3 : other ^ 5;
	other += u.lanes[6];)

/* A call keeps its branch in any case.  */
unsigned consume (unsigned);
CHOOSE (beside_a_call, if (secret & 1) other += consume (u.lanes[6]);)

/* { dg-final { scan-dump-times vunroll {stays in registers} 2 } } */
