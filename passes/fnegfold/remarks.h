/* What fnegfold tells the user about a group of nodes.  */

#ifndef OPFUSE_FNEGFOLD_REMARKS_H
#define OPFUSE_FNEGFOLD_REMARKS_H

#include "passes/fnegfold/plan.h"

namespace fnegfold
{

/* Says why the negations of GROUP stay, and what might help.  */
void report_no_gain (const graph &, array_slice<const unsigned> group);

/* claim_rewrite for PLAN, whose changes are in recog's group.  It had
   NEGATIONS, of which FIRST is the first.  */
bool claim_plan (const graph &, const plan &, rtx_insn *first,
                 unsigned negations);

/* In a detailed dump, shows that the set BEFORE of INSN becomes the set AFTER.
   Either may be null.  */
void dump_change (const rtx_insn *insn, const_rtx before, const_rtx after);

/* Likewise for a new SEQUENCE, which is to stand beside NEIGHBOR.  */
void dump_addition (const rtx_insn *neighbor, const rtx_insn *sequence);

/* Likewise for the conditions that read the result of COMPARE.  */
void dump_mirroring (const rtx_insn *compare);

} // namespace fnegfold

#endif
