/* Removing what a rewrite has left without a use.

   GCC's simple_dce_from_worklist will not do: some releases remove an asm that
   writes memory, or a call that may throw, and all crash on a parameter.  */

#include "passes/common/dead-code.h"

namespace
{

bool
only_computes_p (gimple *stmt)
{
  return is_a<gphi *> (stmt)
         || ((is_gimple_assign (stmt)
              || (is_gimple_call (stmt) && gimple_call_internal_p (stmt)))
             && !gimple_vdef (stmt) && !gimple_has_side_effects (stmt)
             && !stmt_could_throw_p (cfun, stmt));
}

} // namespace

void
mark_used_names (gimple *stmt, bitmap names)
{
  ssa_op_iter iter;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, stmt, iter, SSA_OP_USE)
    if (TREE_CODE (USE_FROM_PTR (use)) == SSA_NAME)
      bitmap_set_bit (names, SSA_NAME_VERSION (USE_FROM_PTR (use)));
}

void
remove_unused_names (bitmap names)
{
  while (!bitmap_empty_p (names))
    {
      unsigned version = bitmap_first_set_bit (names);
      bitmap_clear_bit (names, version);
      tree name = ssa_name (version);
      if (!name || !has_zero_uses (name)
          || !only_computes_p (SSA_NAME_DEF_STMT (name)))
        continue;
      gimple *stmt = SSA_NAME_DEF_STMT (name);
      mark_used_names (stmt, names);
      gimple_stmt_iterator it = gsi_for_stmt (stmt);
      if (is_a<gphi *> (stmt))
        remove_phi_node (&it, true);
      else
        {
          gsi_remove (&it, true);
          release_defs (stmt);
        }
    }
}
