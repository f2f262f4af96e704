/* Building the fast version of a limb loop:

       guard:   if (!test || n < copies) goto slow;
       fast:    do { loads; arithmetic and stores; } while (--rounds);
       after:   if (n % copies == 0) goto exit;
       slow:    the original loop, from where the fast one stopped
       exit:

   GCC's own unroller always leaves the last iteration to the slow loop, which
   for the usual lengths, multiples of four, would waste most of the gain.  */

#include "passes/widemul/streams.h"

namespace
{

typedef hash_map<tree, tree> renaming;

tree
renamed (renaming &names, tree value)
{
  tree *found = names.get (value);
  return found ? *found : value;
}

/* Scopes of `restrict' may be those of a single iteration, so they are dropped.
 */
tree
rename_operand (tree *operand, int *, void *names)
{
  if (TREE_CODE (*operand) == SSA_NAME)
    *operand
        = unshare_expr (renamed (*static_cast<renaming *> (names), *operand));
  else if (TREE_CODE (*operand) == MEM_REF)
    MR_DEPENDENCE_CLIQUE (*operand) = MR_DEPENDENCE_BASE (*operand) = 0;
  return NULL_TREE;
}

gimple *
copy_statement (gimple *stmt, renaming &names)
{
  gimple *copy = gimple_copy (stmt);
  tree result = gimple_get_lhs (stmt);
  if (result && TREE_CODE (result) == SSA_NAME)
    names.put (result, duplicate_ssa_name (result, copy));
  for (unsigned i = 0; i < gimple_num_ops (copy); i++)
    walk_tree (gimple_op_ptr (copy, i), rename_operand, &names, nullptr);
  gimple_set_vuse (copy, NULL_TREE);
  gimple_set_vdef (copy, NULL_TREE);
  return copy;
}

/* Adds to EARLY the statement STMT of LOOP and all that it needs from the loop.
 */
void
mark_early (class loop *loop, gimple *stmt, hash_set<gimple *> *early)
{
  if (gimple_bb (stmt) != loop->header || early->add (stmt))
    return;
  ssa_op_iter operands;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, stmt, operands, SSA_OP_USE)
    if (TREE_CODE (USE_FROM_PTR (use)) == SSA_NAME)
      mark_early (loop, SSA_NAME_DEF_STMT (USE_FROM_PTR (use)), early);
}

/* Renames the results of LOOP's phis to their values for the next iteration. */
void
advance_phis (class loop *loop, renaming &names)
{
  auto_vec<std::pair<tree, tree> > next;
  for (gphi_iterator it = gsi_start_nonvirtual_phis (loop->header);
       !gsi_end_p (it); gsi_next_nonvirtual_phi (&it))
    next.safe_push (
        { gimple_phi_result (it.phi ()),
          renamed (names, PHI_ARG_DEF_FROM_EDGE (it.phi (),
                                                 loop_latch_edge (loop))) });
  for (const auto &value : next)
    names.put (value.first, value.second);
}

/* The copies of the body, in groups whose loads come first.  */
gimple_seq
copy_body (const stream_loop &stream, renaming &names)
{
  basic_block body = stream.loop->header;
  hash_set<gimple *> early;
  for (gimple_stmt_iterator it = gsi_start_bb (body); !gsi_end_p (it);
       gsi_next (&it))
    if (gimple_assign_load_p (gsi_stmt (it)))
      mark_early (stream.loop, gsi_stmt (it), &early);

  gimple_seq code = nullptr, late = nullptr;
  unsigned stores = 0;
  for (unsigned copy = 0; copy < stream.copies; copy++)
    {
      if (copy)
        advance_phis (stream.loop, names);
      for (gimple_stmt_iterator it = gsi_start_nondebug_after_labels_bb (body);
           !is_a<gcond *> (gsi_stmt (it)); gsi_next_nondebug (&it))
        {
          gimple *stmt = gsi_stmt (it);
          gimple_seq_add_stmt_without_update (early.contains (stmt) ? &code
                                                                    : &late,
                                              copy_statement (stmt, names));
          if (gimple_store_p (stmt) && ++stores % STREAM_GROUP == 0)
            {
              gimple_seq_add_seq_without_update (&code, late);
              late = nullptr;
            }
        }
    }
  gimple_seq_add_seq_without_update (&code, late);
  return code;
}

void
append (basic_block bb, gimple_seq code)
{
  gimple_stmt_iterator it = gsi_last_bb (bb);
  gsi_insert_seq_after (&it, code, GSI_CONTINUE_LINKING);
}

tree
compute (basic_block bb, tree expression)
{
  gimple_seq code = nullptr;
  tree value = force_gimple_operand (
      rewrite_to_non_trapping_overflow (unshare_expr (expression)), &code, true,
      NULL_TREE);
  append (bb, code);
  return value;
}

/* Ends BB with a test of whether VALUE is not zero.  */
void
end_with_test (basic_block bb, tree value)
{
  append (bb, gimple_seq_alloc_with_stmt (gimple_build_cond (
                  NE_EXPR, value, build_zero_cst (TREE_TYPE (value)), NULL_TREE,
                  NULL_TREE)));
}

edge
join_blocks (basic_block from, basic_block to, int flags,
             profile_probability probability)
{
  edge link = make_edge (from, to, flags);
  link->probability = probability;
  return link;
}

/* The new blocks and edges, named as in the picture above.  */
struct fast_path
{
  basic_block guard, fast, after, slow;
  edge enter, repeat, to_slow, to_exit, skip;
};

fast_path
build_blocks (class loop *loop)
{
  fast_path path;
  path.guard = split_edge (loop_preheader_edge (loop));
  path.slow = split_edge (loop_preheader_edge (loop));
  basic_block entry = create_empty_bb (path.guard);
  path.fast = create_empty_bb (entry);
  basic_block latch = create_empty_bb (path.fast);
  path.after = create_empty_bb (latch);

  profile_probability likely = profile_probability::likely (),
                      even = profile_probability::even (),
                      always = profile_probability::always ();
  path.skip = single_succ_edge (path.guard);
  path.skip->flags = EDGE_FALSE_VALUE;
  path.skip->probability = likely.invert ();
  entry->count = latch->count = path.after->count
      = join_blocks (path.guard, entry, EDGE_TRUE_VALUE, likely)->count ();
  path.fast->count = entry->count + latch->count;
  path.enter = join_blocks (entry, path.fast, EDGE_FALLTHRU, always);
  join_blocks (path.fast, latch, EDGE_TRUE_VALUE, even);
  path.repeat = join_blocks (latch, path.fast, EDGE_FALLTHRU, always);
  join_blocks (path.fast, path.after, EDGE_FALSE_VALUE, even);
  path.to_slow = join_blocks (path.after, path.slow, EDGE_TRUE_VALUE, even);
  path.to_exit = join_blocks (path.after, single_exit (loop)->dest,
                              EDGE_FALSE_VALUE, even);
  for (basic_block bb : { entry, path.fast, latch, path.after })
    add_bb_to_loop (bb, loop_outer (loop));
  return path;
}

void
add_tests (const stream_loop &stream, const fast_path &path)
{
  tree iterations = compute (path.guard, stream.iterations),
       copies = size_int (stream.copies);
  tree enough = fold_build2 (GE_EXPR, boolean_type_node, iterations, copies);
  end_with_test (
      path.guard,
      compute (path.guard, fold_build2 (BIT_AND_EXPR, boolean_type_node, enough,
                                        stream.test)));

  gphi *rounds = create_phi_node (make_ssa_name (sizetype), path.fast);
  tree left
      = compute (path.fast, build2 (PLUS_EXPR, sizetype,
                                    gimple_phi_result (rounds), size_int (-1)));
  add_phi_arg (rounds,
               compute (path.enter->src, fold_build2 (TRUNC_DIV_EXPR, sizetype,
                                                      iterations, copies)),
               path.enter, UNKNOWN_LOCATION);
  add_phi_arg (rounds, left, path.repeat, UNKNOWN_LOCATION);
  end_with_test (path.fast, left);
  end_with_test (path.after,
                 compute (path.after, fold_build2 (TRUNC_MOD_EXPR, sizetype,
                                                   iterations, copies)));
}

/* Debug statements after the loop can no longer count on its values.  */
void
reset_debug_uses (class loop *loop, tree name)
{
  imm_use_iterator users;
  gimple *user;
  FOR_EACH_IMM_USE_STMT (user, users, name)
    if (gimple_debug_bind_p (user)
        && !flow_bb_inside_loop_p (loop, gimple_bb (user)))
      {
        gimple_debug_bind_reset_value (user);
        update_stmt (user);
      }
}

/* Loop-closed SSA form means that only the exit's phis use the loop's values.
 */
void
fill_fast_loop (const stream_loop &stream, const fast_path &path, edge exit)
{
  class loop *loop = stream.loop;
  edge entry = single_succ_edge (path.slow);
  renaming names;
  auto_vec<std::pair<gphi *, gphi *> > phis;
  for (gphi_iterator it = gsi_start_nonvirtual_phis (loop->header);
       !gsi_end_p (it); gsi_next_nonvirtual_phi (&it))
    {
      tree result = gimple_phi_result (it.phi ());
      phis.safe_push (
          { it.phi (), create_phi_node (duplicate_ssa_name (result, nullptr),
                                        path.fast) });
      names.put (result, gimple_phi_result (phis.last ().second));
    }
  append (path.fast, copy_body (stream, names));
  for (gphi_iterator it = gsi_start_phis (exit->dest); !gsi_end_p (it);
       gsi_next (&it))
    add_phi_arg (it.phi (),
                 renamed (names, PHI_ARG_DEF_FROM_EDGE (it.phi (), exit)),
                 path.to_exit, UNKNOWN_LOCATION);

  advance_phis (loop, names);
  for (const auto &phi : phis)
    {
      tree result = gimple_phi_result (phi.first),
           first = PHI_ARG_DEF_FROM_EDGE (phi.first, entry),
           next = renamed (names, result);
      add_phi_arg (phi.second, first, path.enter, UNKNOWN_LOCATION);
      add_phi_arg (phi.second, next, path.repeat, UNKNOWN_LOCATION);
      gphi *resume
          = create_phi_node (duplicate_ssa_name (result, nullptr), path.slow);
      add_phi_arg (resume, first, path.skip, UNKNOWN_LOCATION);
      add_phi_arg (resume, next, path.to_slow, UNKNOWN_LOCATION);
      SET_PHI_ARG_DEF (phi.first, entry->dest_idx, gimple_phi_result (resume));
    }
  for (auto name : names)
    reset_debug_uses (loop, name.first);
}

} // namespace

void
add_fast_loop (const stream_loop &stream)
{
  edge exit = single_exit (stream.loop);
  free_numbers_of_iterations_estimates (stream.loop);
  free_dominance_info (CDI_DOMINATORS);
  fast_path path = build_blocks (stream.loop);
  calculate_dominance_info (CDI_DOMINATORS);
  class loop *fast = alloc_loop ();
  fast->header = path.fast;
  fast->latch = path.repeat->src;
  add_loop (fast, loop_outer (stream.loop));

  fill_fast_loop (stream, path, exit);
  add_tests (stream, path);
  mark_virtual_operands_for_renaming (cfun);
  scev_reset ();
  rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
}
