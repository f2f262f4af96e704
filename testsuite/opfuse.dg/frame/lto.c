/* The passes run at the link, and the attribute gets there.  */
/* { dg-do run } */
/* { dg-additional-options "-flto -fno-ipa-icf -fplugin-arg-opfuse-dump=widemul" } */
#include "chain.h"

#if !__has_attribute(no_opfuse)
#error the attribute is not known
#endif

__attribute__ ((noipa)) void plain (PARAMETERS) { ADD_LIMBS (r, a, b); }
__attribute__ ((no_opfuse)) static void exempt (PARAMETERS) { ADD_LIMBS (r, a, b); }
unsigned long a[3] = { -1UL, -1UL, 7 }, r[4];

int
main (void)
{
  plain (r, a, a);
  exempt (r, r, a);
  __builtin_printf ("%lx %lx %lx\n", r[2], r[1], r[0]);
}

/* { dg-output "17 ffffffffffffffff fffffffffffffffd" } */
/* { dg-final { scan-dump-times widemul {optimized: widemul: carry chains} 1 } } */
