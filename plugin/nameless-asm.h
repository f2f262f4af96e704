/* The one way in which passes make an asm that reaches the assembler.  */

#ifndef OPFUSE_NAMELESS_ASM_H
#define OPFUSE_NAMELESS_ASM_H

#include "plugin/gcc-api.h"

/* Output NUMBER of an asm with no source location.  GCC would print its file
   name unescaped, and a quote or a newline in that breaks the assembly.  Debug
   information is not affected: it has the location of the insn.  */
inline rtx
nameless_asm (machine_mode mode, const char *text, const char *constraint,
              int number, rtvec inputs, rtvec input_constraints, rtvec labels)
{
  return gen_rtx_ASM_OPERANDS (mode, text, constraint, number, inputs,
                               input_constraints, labels, UNKNOWN_LOCATION);
}

#endif
