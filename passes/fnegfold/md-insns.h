/* The floating-point instructions that md/ adds to the compiler.  mdmatch emits
   them as asms; here they are read and written like any other.  */

#ifndef OPFUSE_FNEGFOLD_MD_INSNS_H
#define OPFUSE_FNEGFOLD_MD_INSNS_H

#include "plugin/gcc-api.h"

namespace fnegfold
{

/* What SOURCE computes, if it is such an asm; otherwise SOURCE.  */
rtx meaning_of (rtx source);

/* An asm that computes FORM and can be the source of INSN, or null.  */
rtx md_insn_for (rtx_insn *insn, rtx form);

} // namespace fnegfold

#endif
