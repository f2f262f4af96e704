/* What all changes of the control flow need.  */

#include "passes/widemul/splice.h"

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
end_splice ()
{
  calculate_dominance_info (CDI_DOMINATORS);
  fix_loop_structure (nullptr);
}

basic_block
add_block (basic_block after, profile_count count)
{
  basic_block bb = create_empty_bb (after);
  bb->count = count;
  add_bb_to_loop (bb, after->loop_father);
  return bb;
}
