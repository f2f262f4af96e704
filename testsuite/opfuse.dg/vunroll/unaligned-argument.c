/* In a register, an element that came from an unaligned vector would be passed as one: at another
   place on the stack, or with an internal error.  With no such call, the array still moves.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=vunroll" } */
#include "vectors.h"
#include <stdarg.h>

typedef u32 vector __attribute__ ((vector_size (16)));
typedef u32 unaligned __attribute__ ((vector_size (16), aligned (1), may_alias));

OPAQUE void
store_last (u32 *out, ...)
{
  va_list arguments;
  va_start (arguments, out);
  EACH (j, 9) va_arg (arguments, double);
  PUT (4, va_arg (arguments, vector));
  va_end (arguments);
}

#define SUMS(count) \
  const unaligned *from = (const unaligned *) (in + 1); \
  vector v[count]; \
  EACH (j, count) \
    { \
      unaligned sum = from[j]; \
      sum += from[j + 4]; \
      v[j] = sum; \
    } \
  EACH (j, count) PUT (j, v[j] + v[count - 1 - j])

TEST (passed)
{
  SUMS (4);
  store_last (out, 0., 0., 0., 0., 0., 0., 0., 0., 0., v[0]);
}

/* Here only an asm and a phi mention it.  */
TEST (passed_from_an_asm)
{
  const vector *from = (const vector *) in;
  unaligned made;
  __asm__ ("mov %0.16b, %1.16b" : "=w" (made) : "w" (from[5]));
  vector last = from[0], v[6];
  EACH (j, 6)
    {
      v[j] = last;
      last = made;
      PUT (j + 8, from[j] * from[j + 1]);
    }
  EACH (j, 6) PUT (j, v[j] + v[5 - j]);
  store_last (out, 0., 0., 0., 0., 0., 0., 0., 0., 0., v[2]);
}

TEST (not_passed)
{
  SUMS (6);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump vunroll {an array of 6 vectors stays in registers} } } */
