// C++, with a chain beside code that throws, and the attribute's other spelling.
// { dg-do run { target c++ } }
// { dg-additional-options "-fnon-call-exceptions -fplugin-arg-opfuse-dump=widemul" }
#include "chain.h"

struct guard
{
  unsigned long *r;
  ~guard () { __builtin_printf ("%lx %lx %lx %lx\n", r[3], r[2], r[1], r[0]); }
};

[[gnu::noipa]] void
checked_add (PARAMETERS)
{
  unsigned long x[3] = { a[0], a[1], a[2] }, y[3] = { b[0], b[1], b[2] };
  guard print = { r };
  ADD_LIMBS (r, x, y);
  if (r[3])
    throw 1;
}

[[gnu::no_opfuse]] void exempt (PARAMETERS) { ADD_LIMBS (r, a, b); }

int
main ()
{
  unsigned long a[3] = { -1UL, -1UL, -1UL }, b[3] = { 2, 0, 0 }, r[4];
  try
    {
      checked_add (r, a, b);
    }
  catch (int)
    {
      return 0;
    }
  return 1;
}

// { dg-output "1 0 0 1" }
// { dg-final { scan-dump-times widemul {optimized: widemul: carry chains} 1 } }
