/* Branches that GCC's RTL passes are yet to turn into selects.

   A choice by secret data is still a branch in GIMPLE, and stays one if either
   side gains an instruction that cannot be made conditional.  So no lane is
   extracted in such an arm (arrays.cc), no asm goes there (exceptions.cc), and
   no copy of a vector for a phi lands on its edges.  */

#include "passes/vunroll/selects.h"

namespace
{

bool
in_vector_register_p (tree operand)
{
  return VECTOR_MODE_P (TYPE_MODE (TREE_TYPE (operand)));
}

bool
rounds_p (gimple *stmt)
{
  if (is_gimple_assign (stmt))
    {
      tree_code code = gimple_assign_rhs_code (stmt);
      return code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR
             || code == RDIV_EXPR;
    }
  for (internal_fn fn : { IFN_FMA, IFN_FMS, IFN_FNMA, IFN_FNMS, IFN_SQRT })
    if (gimple_call_internal_p (stmt, fn))
      return true;
  return false;
}

/* Whether STMT is sure to keep the branch around it.  */
bool
needs_branch_p (gimple *stmt)
{
  if (is_gimple_call (stmt) && !gimple_call_internal_p (stmt)
      && !gimple_call_builtin_p (stmt) && gimple_has_side_effects (stmt))
    return true;
  tree result = gimple_get_lhs (stmt);
  if (!result || gimple_clobber_p (stmt))
    return false;
  if (gimple_store_p (stmt))
    return in_vector_register_p (result);
  return flag_trapping_math && FLOAT_TYPE_P (TREE_TYPE (result))
         && rounds_p (stmt);
}

bool
same_vectors_p (edge first, edge second)
{
  for (auto it = gsi_start_phis (first->dest); !gsi_end_p (it); gsi_next (&it))
    if (in_vector_register_p (gimple_phi_result (it.phi ()))
        && !operand_equal_p (PHI_ARG_DEF_FROM_EDGE (it.phi (), first),
                             PHI_ARG_DEF_FROM_EDGE (it.phi (), second)))
      return false;
  return true;
}

/* The edge from the other side of the branch of which E leaves an arm, if both
   lead to the same block.  */
edge
other_side_of (edge e)
{
  if (!single_pred_p (e->src) || !single_succ_p (e->src))
    return nullptr;
  basic_block test = single_pred (e->src);
  if (!safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_bb (test))))
    return nullptr;
  edge other = EDGE_SUCC (test, EDGE_SUCC (test, 0)->dest == e->src);
  if (other->dest != e->dest && single_pred_p (other->dest)
      && single_succ_p (other->dest))
    other = single_succ_edge (other->dest);
  return other->dest == e->dest && !((e->flags | other->flags) & EDGE_COMPLEX)
             ? other
             : nullptr;
}

/* Leads FIRST and SECOND to a block of their own, with phis for the values in
   which they differ.  */
void
join (edge first, edge second)
{
  basic_block dest = first->dest;
  basic_block meeting = split_edge (first);
  edge onward = single_succ_edge (meeting);
  first = single_pred_edge (meeting);
  auto_vec<tree> seconds;
  for (auto it = gsi_start_phis (dest); !gsi_end_p (it); gsi_next (&it))
    seconds.safe_push (PHI_ARG_DEF_FROM_EDGE (it.phi (), second));
  meeting->count += second->count ();
  redirect_edge_succ (second, meeting);

  unsigned index = 0;
  for (auto it = gsi_start_phis (dest); !gsi_end_p (it); gsi_next (&it))
    {
      use_operand_p use = PHI_ARG_DEF_PTR_FROM_EDGE (it.phi (), onward);
      tree other = seconds[index++];
      if (operand_equal_p (USE_FROM_PTR (use), other))
        continue;
      tree name = copy_ssa_name (gimple_phi_result (it.phi ()));
      gphi *phi = create_phi_node (name, meeting);
      add_phi_arg (phi, USE_FROM_PTR (use), first, UNKNOWN_LOCATION);
      add_phi_arg (phi, other, second, UNKNOWN_LOCATION);
      SET_USE (use, name);
    }
}

bool
has_vector_phi_p (basic_block bb)
{
  for (auto it = gsi_start_phis (bb); !gsi_end_p (it); gsi_next (&it))
    if (in_vector_register_p (gimple_phi_result (it.phi ())))
      return true;
  return false;
}

bool
has_need_of_branch_p (basic_block bb)
{
  for (auto it = gsi_start_bb (bb); !gsi_end_p (it); gsi_next (&it))
    if (needs_branch_p (gsi_stmt (it)))
      return true;
  return false;
}

} // namespace

/* GCC flattens branches from the inside out.  So a side stays only if it
   dominates a loop, an exit from one, or a statement that needs its branch.  */
void
find_select_arms (block_set *arms)
{
  auto_vec<basic_block> blocks;
  blocks.safe_push (single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
  for (unsigned i = 0; i < blocks.length (); i++)
    for (basic_block below = first_dom_son (CDI_DOMINATORS, blocks[i]); below;
         below = next_dom_son (CDI_DOMINATORS, below))
      blocks.safe_push (below);
  block_set staying;
  for (unsigned i = blocks.length (); i-- > 1;)
    {
      basic_block bb = blocks[i];
      basic_block above = get_immediate_dominator (CDI_DOMINATORS, bb);
      if (staying.contains (bb) || has_need_of_branch_p (bb)
          || bb->loop_father != above->loop_father)
        {
          staying.add (bb);
          staying.add (above);
        }
    }
  calculate_dominance_info (CDI_POST_DOMINATORS);
  for (basic_block bb : blocks)
    {
      basic_block above = get_immediate_dominator (CDI_DOMINATORS, bb);
      if (bb != blocks[0] && !staying.contains (bb)
          && (arms->contains (above)
              || !dominated_by_p (CDI_POST_DOMINATORS, above, bb)))
        arms->add (bb);
    }
  free_dominance_info (CDI_POST_DOMINATORS);
}

/* Where two sides of a branch and a third edge meet, GCC would copy a vector
   on each side that it cannot leave in its register.  */
void
join_edges_early ()
{
  free_dominance_info (CDI_DOMINATORS);
  auto_vec<basic_block> arms;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    if (single_succ_p (bb))
      arms.safe_push (bb);
  for (basic_block arm : arms)
    {
      edge e = single_succ_edge (arm);
      edge other = other_side_of (e);
      if (other && EDGE_COUNT (e->dest->preds) > 2 && has_vector_phi_p (e->dest)
          && same_vectors_p (e, other))
        {
          join (e, other);
          loops_state_set (LOOPS_NEED_FIXUP);
        }
    }
}
