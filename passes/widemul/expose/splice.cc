/* What all changes of the control flow need.  */

#include "passes/widemul/expose/splice.h"
#include "passes/common/dead-code.h"

namespace
{

/* Deletes the blocks that nothing leads to, and what only they needed.  The
   variables that they set are unknown to a debugger from NEW_BB on.  */
void
delete_replaced_blocks (basic_block new_bb)
{
  find_unreachable_blocks ();
  auto_bitmap unused;
  hash_set<tree> variables;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    {
      if (bb->flags & BB_REACHABLE)
        continue;
      for (gphi_iterator it = gsi_start_phis (bb); !gsi_end_p (it);
           gsi_next (&it))
        mark_used_names (it.phi (), unused);
      for (auto it = gsi_start_bb (bb); !gsi_end_p (it); gsi_next (&it))
        {
          gimple *stmt = gsi_stmt (it);
          gimple_stmt_iterator start = gsi_after_labels (new_bb);
          if (!is_gimple_debug (stmt))
            mark_used_names (stmt, unused);
          else if (gimple_debug_bind_p (stmt)
                   && !variables.add (gimple_debug_bind_get_var (stmt)))
            gsi_insert_before (
                &start,
                gimple_build_debug_bind (gimple_debug_bind_get_var (stmt),
                                         NULL_TREE, stmt),
                GSI_NEW_STMT);
        }
    }
  delete_unreachable_blocks ();
  remove_unused_names (unused);
}

} // namespace

/* Virtual operands are built anew, so new edges need no arguments for them.  */
void
begin_splice ()
{
  free_dominance_info (CDI_DOMINATORS);
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME (version, name, cfun)
    if (virtual_operand_p (name))
      mark_virtual_operand_for_renaming (name);
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    if (gphi *phi = get_virtual_phi (bb))
      {
        gimple_stmt_iterator it = gsi_for_stmt (phi);
        remove_phi_node (&it, true);
      }
  mark_virtual_operands_for_renaming (cfun);
  loops_state_set (LOOPS_NEED_FIXUP);
}

void
end_splice (basic_block last)
{
  delete_replaced_blocks (last);
  calculate_dominance_info (CDI_DOMINATORS);
  fix_loop_structure (nullptr);
}

void
replace_uses (tree name, tree replacement)
{
  imm_use_iterator users;
  gimple *user;
  use_operand_p use;
  FOR_EACH_IMM_USE_STMT (user, users, name)
    {
      FOR_EACH_IMM_USE_ON_STMT (use, users)
        SET_USE (use, replacement);
      update_stmt (user);
    }
}

basic_block
add_block (basic_block after, profile_count count)
{
  basic_block bb = create_empty_bb (after);
  bb->count = count;
  add_bb_to_loop (bb, after->loop_father);
  return bb;
}
