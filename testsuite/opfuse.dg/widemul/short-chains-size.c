/* At -Os a plan needs a wider margin, since GCC's instructions may be shorter.  */
/* { dg-do compile } */
/* { dg-options "-Os -fplugin-arg-opfuse-only=widemul" } */
#include "short-chains.h"

/* { dg-final { functions-unchanged {from_the_top nested nested_four add_constant accumulate} } } */
/* { dg-final { functions-shrink three_limbs } } */
