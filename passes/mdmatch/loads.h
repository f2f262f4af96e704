/* Loads that can be seen as lanes of one plain vector load.  */

#ifndef OPFUSE_MDMATCH_LOADS_H
#define OPFUSE_MDMATCH_LOADS_H

#include "passes/mdmatch/graph.h"

namespace mdmatch
{

/* A vector load that does not exist yet.  It can go just before MEMBERS[0], and
   reads the bytes at OFFSET from that insn's MEM.  */
struct planned_load
{
  value vector;
  definition home;
  rtx mem;
  HOST_WIDE_INT offset;
  /* The loads that it would replace.  */
  definition *members[8];
  unsigned member_count;
  /* Why it is not to be made, or null.  */
  const char *objection;
  bool emitted;
};

/* Sets as_lane in the LOADS of a block that together fill a vector.  STORES are
   the MEMs that the block writes.  */
void group_scalar_loads (graph &, const vec<scalar_load> &loads,
                         const vec<rtx> &stores);

/* Whether SOURCE is an LD2 that plain loads can replace.  It may step its
   address register.  */
bool deinterleaving_load_p (rtx source);

/* The two vectors of such a load, as lanes of plain loads.  */
const value *deinterleaved_load (graph &, definition *def);

/* Whether the chosen matches leave no use of the loads that LOAD replaces.  */
bool replaces_all_p (const planned_load *load);

/* Give LOAD its register, and emit it.  Both may be called again.  */
void reserve_planned_load (planned_load *load);
void emit_planned_load (planned_load *load);

} // namespace mdmatch

#endif
