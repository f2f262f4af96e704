/* Removing what a rewrite has left without a use.  */

#ifndef OPFUSE_DEAD_CODE_H
#define OPFUSE_DEAD_CODE_H

#include "plugin/gcc-api.h"

/* Marks in NAMES the SSA names that STMT, which may be a phi, uses.  */
void mark_used_names (gimple *stmt, bitmap names);

/* Removes the plain computations of those NAMES that have no use, and of what
   only they needed.  Empties NAMES.  */
void remove_unused_names (bitmap names);

#endif
