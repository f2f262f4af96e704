/* Merges two registers that reach a join as each other's negation.  */

#ifndef OPFUSE_FNEGFOLD_PHIS_H
#define OPFUSE_FNEGFOLD_PHIS_H

#include "passes/fnegfold/graph.h"

namespace fnegfold
{

/* Returns whether the function changed.  If so df is up to date again, but the
   graph is not.  */
bool merge_opposite_phis (const graph &);

} // namespace fnegfold

#endif
