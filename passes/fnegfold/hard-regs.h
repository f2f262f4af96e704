/* The two places where a sign travels in a hard register: through a call of an
   odd or even function, and in the flags of a comparison with zero.  */

#ifndef OPFUSE_FNEGFOLD_HARD_REGS_H
#define OPFUSE_FNEGFOLD_HARD_REGS_H

#include "passes/fnegfold/operations.h"

namespace fnegfold
{

/* How far before a call its argument is looked for.  */
const unsigned ARGUMENT_DISTANCE = 4;

/* A call that accepts its argument in either sign.  */
struct symmetric_call
{
  /* The last to set the argument register, which nothing else reads.  */
  rtx_insn *argument;
  /* For an odd function, the copy that alone reads the result.  */
  rtx_insn *result;
};

bool match_symmetric_call (rtx_insn *call, symmetric_call *);

/* COMPARE sets the flags.  Adds changes to recog's group that make each of its
   readers test the mirrored condition, or returns false.  */
bool mirror_flag_readers (rtx_insn *compare);

} // namespace fnegfold

#endif
