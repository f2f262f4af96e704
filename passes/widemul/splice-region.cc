/* Replacing a region by its trace, as one block.  */

#include "passes/address/reference.h"
#include "passes/widemul/splice.h"
#include "passes/widemul/trace-writer.h"

namespace
{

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

/* Deletes the blocks that nothing leads to, and what only they needed.  The
   variables that they set are unknown to a debugger from the end of NEW_BB.  */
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
        for (unsigned i = 0; i < gimple_phi_num_args (it.phi ()); i++)
          if (TREE_CODE (gimple_phi_arg_def (it.phi (), i)) == SSA_NAME)
            bitmap_set_bit (
                unused, SSA_NAME_VERSION (gimple_phi_arg_def (it.phi (), i)));
      for (auto it = gsi_start_bb (bb); !gsi_end_p (it); gsi_next (&it))
        {
          gimple *stmt = gsi_stmt (it);
          gimple_stmt_iterator end = gsi_last_bb (new_bb);
          if (!is_gimple_debug (stmt))
            mark_used_names (stmt, unused);
          else if (gimple_debug_bind_p (stmt)
                   && !variables.add (gimple_debug_bind_get_var (stmt)))
            gsi_insert_after (
                &end,
                gimple_build_debug_bind (gimple_debug_bind_get_var (stmt),
                                         NULL_TREE, stmt),
                GSI_NEW_STMT);
        }
    }
  delete_unreachable_blocks ();
  simple_dce_from_worklist (unused);
}

} // namespace

basic_block
replace_region (const gimple_routine &source, const wm_region &region)
{
  begin_splice ();
  edge entry = source.real_edge (region.entry);
  edge exit = source.real_edge (region.exit);
  trace_writer writer (region.trace, &source);
  writer.bb = split_edge (entry);
  remove_edge (single_succ_edge (writer.bb));
  edge onward = make_single_succ_edge (writer.bb, exit->dest, EDGE_FALLTHRU);
  for (gphi_iterator it = gsi_start_phis (exit->dest); !gsi_end_p (it);
       gsi_next (&it))
    add_phi_arg (it.phi (),
                 unshare_expr (PHI_ARG_DEF_FROM_EDGE (it.phi (), exit)), onward,
                 gimple_phi_arg_location_from_edge (it.phi (), exit));

  writer.write_until (region.trace.nodes.count);
  for (int i = 0; i < region.outputs.count; i++)
    {
      tree name = source.name_of (region.outputs.at[i].op);
      replace_uses (name,
                    writer.name (region.outputs.at[i].node, TREE_TYPE (name)));
    }
  delete_replaced_blocks (writer.bb);
  end_splice ();
  return writer.bb;
}
