/* Patterns as asms, for the instructions that the back end lacks.  fnegfold
   writes these too.  */

#ifndef MDMATCH_ASM_H
#define MDMATCH_ASM_H

#include "md/runtime/md.h"

namespace mdmatch
{

/* The asm of PATTERN.  The arrays are by operand number, with the result first,
   and OPERANDS ends at the first null.  */
rtx make_asm (const md_pattern &pattern, const rtx *operands,
              const char *const *constraints);

/* Whether GCC could move an asm of the current function past a call, which
   may set the rounding mode or read the exception flags.  */
bool asm_may_cross_call_p ();

} // namespace mdmatch

#endif
