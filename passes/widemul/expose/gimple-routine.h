/* The current function as a routine, with the way back to its GIMPLE.  */

#ifndef WIDEMUL_GIMPLE_ROUTINE_H
#define WIDEMUL_GIMPLE_ROUTINE_H

#include "plugin/gcc-api.h"

#include "passes/widemul/core/trace/routine.h"

/* It is good until the function changes.  */
class gimple_routine
{
public:
  gimple_routine () { read (); }
  ~gimple_routine () { wm_routine_release (&routine); }
  gimple_routine (const gimple_routine &) = delete;

  /* Reads the function anew.  */
  void read ();

  tree
  name_of (int op) const
  {
    return ssa_name (routine.ops.at[op].name);
  }

  /* GCC's edge for one of the routine's.  One that lies within a basic block is
     made, by splitting that.  */
  edge real_edge (int) const;

  /* The statement for a remark about a loop.  */
  gimple *loop_place (int header) const;

  wm_routine routine = {};
  /* By origin.  */
  auto_vec<gimple *> statements;
  /* By block.  One of phis has no first statement.  */
  auto_vec<basic_block> basic_blocks;
  auto_vec<gimple *> first_statements;
  /* Null within a basic block.  */
  auto_vec<edge> edges;
};

#endif
