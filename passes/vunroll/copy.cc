/* Writing a walk out as straight-line code.

   Each statement is copied as it is, with the values of its operands, and none
   is simplified.  So the code makes the same accesses and does the same
   arithmetic as the loop, in the same order.  */

#include "passes/vunroll/copy.h"
#include "passes/common/definition.h"
#include "passes/common/opaque-copy.h"

namespace
{

/* The base, the index and the second index of an address, and their sum.  */
struct index_sum
{
  tree terms[3];
  tree step, name;
};

class statement_copier
{
public:
  statement_copier (walk &path, gimple_seq *sequence)
      : m_path (path), m_sequence (sequence)
  {
  }

  void copy (gimple *);

private:
  tree pointer_like (tree old_pointer, value);
  value sum_of_indices (tree reference);
  tree share (tree sum);
  tree copy_memory (tree reference);
  tree copy_result (tree);
  static tree copy_operand (tree *, int *, void *);

  walk &m_path;
  gimple_seq *m_sequence;
  auto_vec<index_sum> m_sums;
  hash_map<tree, tree> m_variables;
};

/* A new pointer points to what the old one does.  */
tree
statement_copier::pointer_like (tree old_pointer, value v)
{
  tree pointer = build_value (m_sequence, TREE_TYPE (old_pointer), v);
  if (pointer != v.base && TREE_CODE (old_pointer) == SSA_NAME
      && SSA_NAME_PTR_INFO (old_pointer))
    get_ptr_info (pointer)->pt = SSA_NAME_PTR_INFO (old_pointer)->pt;
  return pointer;
}

/* The address of a TARGET_MEM_REF with several variable parts.  The constants
   are added last, so that neighbours share the rest and can be paired.  */
value
statement_copier::sum_of_indices (tree reference)
{
  tree step = TMR_STEP (reference) ? TMR_STEP (reference) : size_one_node;
  tree operands[]
      = { TMR_BASE (reference), TMR_INDEX (reference), TMR_INDEX2 (reference) };
  index_sum sum = { {}, fold_convert (sizetype, step), NULL_TREE };
  unsigned HOST_WIDE_INT offset = TREE_INT_CST_LOW (TMR_OFFSET (reference));
  for (unsigned i = 0; i < ARRAY_SIZE (operands); i++)
    if (operands[i])
      {
        value v = m_path.known.of (operands[i]);
        offset += v.offset * (i == 1 ? TREE_INT_CST_LOW (step) : 1);
        sum.terms[i] = v.base;
      }
  for (index_sum &earlier : m_sums)
    if (std::equal (sum.terms, sum.terms + ARRAY_SIZE (operands), earlier.terms)
        && sum.step == earlier.step)
      return { share (earlier.name), 0, offset };

  bool is_local = false;
  for (unsigned i = 0; i < ARRAY_SIZE (operands); i++)
    if (sum.terms[i])
      {
        tree part = build_value (m_sequence, sizetype, { sum.terms[i], 0, 0 });
        if (i == 1 && !integer_onep (step))
          part = build_operation (m_sequence, sizetype, MULT_EXPR, part,
                                  sum.step);
        sum.name = sum.name ? build_operation (m_sequence, sizetype, PLUS_EXPR,
                                               sum.name, part)
                            : part;
        is_local |= auto_var_p (sum.terms[i]);
      }
  /* A local that is not named again may lose its stack slot.  */
  if (!is_local)
    m_sums.safe_push (sum);
  return { sum.name, 0, offset };
}

/* Hides how SUM was made, or fwprop would put its terms back into the address
   that has no offset, which could then not be paired.  */
tree
statement_copier::share (tree sum)
{
  if (gassign *addition = defining_assignment (sum))
    {
      gimple_stmt_iterator it = gsi_for_stmt (addition, m_sequence);
      tree plain = make_ssa_name (sizetype);
      gimple_assign_set_lhs (addition, plain);
      gsi_insert_after_without_update (&it, build_opaque_copy (sum, plain),
                                       GSI_SAME_STMT);
    }
  return sum;
}

/* GCC takes the pointer of a MEM_REF to be inside its object, so that keeps its
   value.  The base of a TARGET_MEM_REF may be anywhere.  */
tree
statement_copier::copy_memory (tree reference)
{
  tree copy = copy_node (reference);
  tree pointer = TREE_OPERAND (reference, 0);
  tree alias_type = TREE_TYPE (TREE_OPERAND (reference, 1));
  value address;
  bool is_simple = m_path.known.address_of (reference, &address);
  if (is_simple && address.variable ())
    copy = build2 (MEM_REF, TREE_TYPE (reference),
                   build_fold_addr_expr (address.base),
                   build_int_cst (alias_type, address.offset));
  else if (TREE_CODE (reference) == TARGET_MEM_REF)
    {
      if (!is_simple)
        address = sum_of_indices (reference);
      TMR_BASE (copy) = pointer_like (pointer, { address.base, 0, 0 });
      TMR_OFFSET (copy) = build_int_cst (alias_type, address.offset);
      TMR_INDEX (copy) = TMR_STEP (copy) = TMR_INDEX2 (copy) = NULL_TREE;
    }
  else if (TREE_CODE (pointer) == SSA_NAME)
    TREE_OPERAND (copy, 0) = pointer_like (pointer, m_path.known.of (pointer));

  /* The restrict of an inlined callee holds for one iteration only.  */
  bool keeps_restrict = MR_DEPENDENCE_CLIQUE (reference) == 1;
  MR_DEPENDENCE_CLIQUE (copy) = keeps_restrict;
  MR_DEPENDENCE_BASE (copy)
      = keeps_restrict ? MR_DEPENDENCE_BASE (reference) : 0;
  return copy;
}

tree
statement_copier::copy_operand (tree *operand, int *descend, void *data)
{
  auto *self = static_cast<statement_copier *> (data);
  tree old = *operand;
  tree_code code = TREE_CODE (old);
  *descend = code != MEM_REF && code != TARGET_MEM_REF && code != SSA_NAME
             && !TYPE_P (old) && !DECL_P (old);
  if (code == MEM_REF || code == TARGET_MEM_REF)
    *operand = self->copy_memory (old);
  else if (code == SSA_NAME)
    *operand = build_value (self->m_sequence, TREE_TYPE (old),
                            self->m_path.known.of (old));
  else if (code == ARRAY_REF)
    {
      /* Only a literal index lets an array stay out of memory.  */
      tree &index = TREE_OPERAND (old, 1);
      value number = self->m_path.known.of (index);
      if (!number.base)
        index = build_int_cst (TREE_TYPE (index), number.offset);
    }
  return NULL_TREE;
}

/* GCC expands a chain of single uses at its end, so all terms of a sum would
   live until then, and only the first scheduler undoes that.  A chain stops at
   a name of a variable that it already holds.  */
tree
statement_copier::copy_result (tree result)
{
  tree type = TREE_TYPE (result);
  if (flag_schedule_insns || !VECTOR_TYPE_P (type))
    return make_ssa_name (type);
  tree &variable = m_variables.get_or_insert (result);
  if (!variable)
    variable = create_tmp_reg (type);
  return make_ssa_name (variable);
}

void
statement_copier::copy (gimple *stmt)
{
  gimple *copy = gimple_copy (stmt);
  tree result = gimple_get_lhs (stmt);
  bool defines_name = result && TREE_CODE (result) == SSA_NAME;
  for (unsigned i = defines_name; i < gimple_num_ops (copy); i++)
    {
      tree *operand = gimple_op_ptr (copy, i);
      if (!*operand || is_gimple_min_invariant (*operand))
        continue;
      walk_tree (operand, copy_operand, this, nullptr);
      if (TREE_CODE (*operand) == ADDR_EXPR)
        recompute_tree_invariant_for_addr_expr (*operand);
    }
  if (defines_name)
    {
      gimple_set_lhs (copy, copy_result (result));
      m_path.name_result (gimple_get_lhs (copy));
    }
  gimple_set_vuse (copy, NULL_TREE);
  gimple_set_vdef (copy, NULL_TREE);
  /* GCC 11 still warns as it expands a call.  */
  suppress_warning (copy, all_warnings);
  gimple_seq_add_stmt_without_update (m_sequence, copy);
}

bool
used_outside_p (tree name, class loop *loop)
{
  imm_use_iterator iter;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, iter, name)
    if (!is_gimple_debug (USE_STMT (use))
        && !flow_bb_inside_loop_p (loop, gimple_bb (USE_STMT (use))))
      return true;
  return false;
}

struct unrolled_loop
{
  edge entry, exit;
  gimple_seq code;
};

class loop_replacer
{
public:
  void write (class loop *);
  void splice (vec<gimple *> *copies);

private:
  void hand_over (gimple *, walk &, gimple_seq *);

  auto_vec<unrolled_loop> m_loops;
  /* Statements of the loops, and the new ones that are to set their results. */
  auto_vec<std::pair<gimple *, gimple *> > m_results;
  auto_vec<tree> m_memory_states;
};

/* Provides for what the rest of the function knows of STMT.  */
void
loop_replacer::hand_over (gimple *stmt, walk &path, gimple_seq *code)
{
  ssa_op_iter iter;
  def_operand_p def;
  FOR_EACH_PHI_OR_STMT_DEF (def, stmt, iter, SSA_OP_ALL_DEFS)
  {
    tree name = DEF_FROM_PTR (def);
    if (virtual_operand_p (name))
      m_memory_states.safe_push (name);
    /* Other names are used only after exits that are not taken.  */
    else if (dominated_by_p (CDI_DOMINATORS, path.exit->src, gimple_bb (stmt))
             && used_outside_p (name, path.loop))
      {
        tree type = TREE_TYPE (name);
        tree last = build_value (code, type, path.known.of (name));
        gimple *copy = gimple_build_assign (make_ssa_name (type), last);
        gimple_seq_add_stmt_without_update (code, copy);
        m_results.safe_push ({ stmt, copy });
      }
  }
}

void
loop_replacer::write (class loop *loop)
{
  walk path (loop);
  gimple_seq code = nullptr;
  copy_walk (path, &code);
  basic_block *blocks = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    {
      for (auto it = gsi_start_phis (blocks[i]); !gsi_end_p (it);
           gsi_next (&it))
        hand_over (it.phi (), path, &code);
      for (auto it = gsi_start_bb (blocks[i]); !gsi_end_p (it); gsi_next (&it))
        hand_over (gsi_stmt (it), path, &code);
    }
  free (blocks);
  m_loops.safe_push ({ path.entry, path.exit, code });
}

void
loop_replacer::splice (vec<gimple *> *copies)
{
  free_dominance_info (CDI_DOMINATORS);
  for (tree name : m_memory_states)
    mark_virtual_operand_for_renaming (name);
  for (const auto &result : m_results)
    {
      gimple *old = result.first;
      tree spare = gimple_assign_lhs (result.second);
      auto *phi = dyn_cast<gphi *> (old);
      gimple_assign_set_lhs (result.second, phi ? gimple_phi_result (phi)
                                                : gimple_get_lhs (old));
      if (phi)
        gimple_phi_set_result (phi, spare);
      else
        gimple_set_lhs (old, spare);
    }
  for (const unrolled_loop &loop : m_loops)
    {
      basic_block bb = split_edge (loop.entry);
      remove_edge (single_succ_edge (bb));
      redirect_edge_pred (loop.exit, bb);
      loop.exit->flags = EDGE_FALLTHRU;
      loop.exit->probability = profile_probability::always ();
      gimple_stmt_iterator it = gsi_start_bb (bb);
      gsi_insert_seq_after (&it, loop.code, GSI_NEW_STMT);
      for (it = gsi_start_nondebug_bb (bb); !gsi_end_p (it);
           gsi_next_nondebug (&it))
        copies->safe_push (gsi_stmt (it));
    }
  delete_unreachable_blocks ();
  loops_state_set (LOOPS_NEED_FIXUP);
  mark_virtual_operands_for_renaming (cfun);
}

} // namespace

void
copy_walk (walk &path, gimple_seq *sequence)
{
  /* A debugger must not show the values from before the loop.  */
  basic_block *blocks = get_loop_body (path.loop);
  for (unsigned i = 0; i < path.loop->num_nodes; i++)
    for (auto it = gsi_start_bb (blocks[i]); !gsi_end_p (it); gsi_next (&it))
      if (gimple_debug_bind_p (gsi_stmt (it)))
        gimple_seq_add_stmt_without_update (
            sequence,
            gimple_build_debug_bind (gimple_debug_bind_get_var (gsi_stmt (it)),
                                     NULL_TREE, gsi_stmt (it)));
  free (blocks);

  statement_copier copier (path, sequence);
  while (gimple *stmt = path.next ())
    copier.copy (stmt);
}

/* All are walked before any is replaced, so each walk goes as it did for the
   plan.  */
void
unroll_loops (const vec<class loop *> &loops, vec<gimple *> *copies)
{
  loop_replacer replacer;
  for (class loop *loop : loops)
    replacer.write (loop);
  replacer.splice (copies);
}
