/* An element that came from an unaligned vector is passed as an aligned one.  */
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

TEST (variadic)
{
  const unaligned *from = (const unaligned *) (in + 1);
  vector v[4];
  EACH (j, 4)
    {
      unaligned sum = from[j];
      sum += from[j + 4];
      v[j] = sum;
    }
  EACH (j, 4) PUT (j, v[j] + v[3 - j]);
  store_last (out, 0., 0., 0., 0., 0., 0., 0., 0., 0., v[0]);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump vunroll {an array of 4 vectors stays in registers} } } */
