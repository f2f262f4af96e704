/* no_opfuse exempts a function, also one that would be inlined.  */
/* { dg-do compile } */
#include "chain.h"

void plain (PARAMETERS) { ADD_LIMBS (r, a, b); }
__attribute__ ((no_opfuse)) void exempt (PARAMETERS) { ADD_LIMBS (r, a, b); }

__attribute__ ((no_opfuse)) static inline void small (PARAMETERS) { ADD_LIMBS (r, a, b); }
void calls_small (PARAMETERS) { small (r, a, b); }

__attribute__ ((no_opfuse, always_inline)) static inline void forced (PARAMETERS) { ADD_LIMBS (r, a, b); }
__attribute__ ((always_inline)) static inline void between (PARAMETERS) { forced (r, b, a); }
void calls_forced (PARAMETERS) { between (r, a, b + 1); }

int variable __attribute__ ((no_opfuse)); /* { dg-warning "only applies to functions" } */

/* { dg-additional-options "-fno-ipa-icf -fplugin-arg-opfuse-dump=widemul" } */
/* { dg-final { functions-shrink plain } } */
/* { dg-final { functions-unchanged {exempt calls_forced} } } */
/* { dg-final { scan-dump-times widemul {optimized: } 1 } } */
