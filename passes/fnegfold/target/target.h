/* What fnegfold must be told about a target.  The rest it asks recog.  */

#ifndef OPFUSE_FNEGFOLD_TARGET_H
#define OPFUSE_FNEGFOLD_TARGET_H

#include "passes/fnegfold/operations.h"

namespace fnegfold
{

/* The target's own spellings, which are unspecs.  */
array_slice<const spelling_family> target_spellings ();

/* How many registers hold floating-point values.  Zero turns the pass off.  */
unsigned float_register_count ();

/* Whether a negation in MODE needs a second operand to be loaded first.  */
bool negation_needs_setup_p (machine_mode mode);

/* If any rewrite in the current function could lead into a faulty pattern of
   the back end, what that would do; else null.  */
const char *faulty_pattern_in_reach ();

/* What SOURCE computes, if it is the asm of a pattern of md/; else SOURCE.  */
rtx meaning_of (rtx source);

/* Such an asm that computes FORM and can be the source of INSN, or null.  */
rtx md_insn_for (rtx_insn *insn, rtx form);

/* The hard register that a negation may clobber, or INVALID_REGNUM.  */
unsigned negation_clobber ();

} // namespace fnegfold

#endif
