/* Comparisons of values that may differ only in sign.  */

#ifndef OPFUSE_FNEGFOLD_TWINS_H
#define OPFUSE_FNEGFOLD_TWINS_H

#include "passes/fnegfold/graph.h"

namespace fnegfold
{

/* The first such comparison, or null; also if exceptions do not count.  */
rtx_insn *find_comparison_of_twins (const graph &);

} // namespace fnegfold

#endif
