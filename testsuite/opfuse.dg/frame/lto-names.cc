/* At the link, remarks still tell a template's instances apart.  */
/* { dg-do link { target c++ } } */
/* { dg-additional-options "-flto -fno-ipa-icf -fplugin-arg-opfuse-dump=widemul" } */
#include "chain.h"

template <int> __attribute__ ((noipa)) void add (PARAMETERS) { ADD_LIMBS (r, a, b); }
unsigned long a[3], r[4];

int
main ()
{
  add<1> (r, a, a);
  add<2> (r, a, a);
}

/* { dg-final { scan-dump-times widemul {optimized: widemul: carry chains[^\n]*in _Z3addILi1E} 1 } } */
/* { dg-final { scan-dump-times widemul {optimized: widemul: carry chains[^\n]*in _Z3addILi2E} 1 } } */
