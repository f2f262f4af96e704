/* Branches that GCC's RTL passes are yet to turn into selects.  */

#ifndef OPFUSE_VUNROLL_SELECTS_H
#define OPFUSE_VUNROLL_SELECTS_H

#include "plugin/gcc-api.h"

using block_set = hash_set<basic_block>;

/* Adds to ARMS the blocks under a branch that GCC may yet run unconditionally,
   however deeply they are nested.  Needs dominators.  */
void find_select_arms (block_set *arms);

/* Lets the edges that bring the same vectors to a block meet ahead of it.
   Leaves the loops to be updated, and no dominators.  */
void join_edges_early ();

#endif
