/* Moving local arrays from memory into vector registers.  */

#ifndef OPFUSE_VUNROLL_PROMOTE_H
#define OPFUSE_VUNROLL_PROMOTE_H

#include "passes/vunroll/selects.h"

/* Does so for those of VARIABLES that allow it, and returns whether any did.
   Needs dominators, and leaves the SSA form up to date.  */
bool promote_arrays (const vec<tree> &variables, block_set &select_arms);

#endif
