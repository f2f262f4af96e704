/* Loops as ivopts has left them, and their induction variables.  GCC's own
   analysis will not do: it believes signed types, which prove nothing now.  */

#include "passes/gepsplit/induction.h"
#include "passes/address/dump.h"
#include "passes/address/target.h"
#include "passes/common/dead-code.h"
#include "passes/common/definition.h"

namespace
{

const unsigned MAX_HOISTED_DEPTH = 3;

bool
find_edges (const code_layout &layout, class loop *loop, simple_loop *found)
{
  edge entry = loop ? layout.entry (loop) : nullptr;
  if (!entry || EDGE_COUNT (loop->header->preds) != 2
      || !optimize_loop_for_speed_p (loop))
    return false;
  edge back = EDGE_PRED (loop->header, !entry->dest_idx);
  basic_block last = back->src;
  if (single_pred_p (last) && empty_block_p (last))
    last = single_pred (last);
  *found = { loop,
             entry,
             back,
             last,
             layout.has_call_p (loop),
             layout.has_clobber_p (loop),
             {},
             {} };
  return last->loop_father == loop
         && !has_abnormal_or_eh_outgoing_edge_p (last);
}

bool
read_variable (const simple_loop &loop, gphi *phi, induction *variable)
{
  tree value = gimple_phi_result (phi), type = TREE_TYPE (value);
  tree next = PHI_ARG_DEF_FROM_EDGE (phi, loop.back);
  gassign *def = defining_assignment (next);
  if (!def || gimple_assign_rhs_class (def) != GIMPLE_BINARY_RHS
      || !integer_register_p (value) || TYPE_PRECISION (type) > LINEAR_PRECISION
      || (!POINTER_TYPE_P (type) && TYPE_OVERFLOW_TRAPS (type)))
    return false;
  tree first = gimple_assign_rhs1 (def), step = gimple_assign_rhs2 (def);
  tree_code code = gimple_assign_rhs_code (def);
  if (code == PLUS_EXPR && step == value)
    std::swap (first, step);
  *variable = { value, next, PHI_ARG_DEF_FROM_EDGE (phi, loop.entry), step };
  return (code == PLUS_EXPR || code == POINTER_PLUS_EXPR) && first == value
         && loop.invariant_p (step) && loop.invariant_p (variable->start);
}

void
remove_variable (const induction &variable, bitmap unused)
{
  gimple *phi = SSA_NAME_DEF_STMT (variable.value);
  gimple *increment = SSA_NAME_DEF_STMT (variable.next);
  mark_used_names (phi, unused);
  mark_used_names (increment, unused);
  gimple_stmt_iterator gsi = gsi_for_stmt (increment);
  gsi_remove (&gsi, true);
  gsi = gsi_for_stmt (phi);
  remove_phi_node (&gsi, true);
  release_defs (increment);
}

} // namespace

bool
wide_arithmetic_p (gimple *stmt)
{
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt))
    return false;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree_code code = gimple_assign_rhs_code (stmt);
  return wide_type_p (type)
         && wide_type_p (TREE_TYPE (gimple_assign_rhs1 (stmt)))
         && (POINTER_TYPE_P (type) || !TYPE_OVERFLOW_TRAPS (type))
         && (CONVERT_EXPR_CODE_P (code) || code == PLUS_EXPR
             || code == POINTER_PLUS_EXPR || code == MINUS_EXPR
             || code == NEGATE_EXPR || code == MULT_EXPR);
}

simple_loops::simple_loops (const code_layout &layout)
{
  auto number
      = [] (gimple *stmt) { return gimple_bb (stmt)->loop_father->num; };
  for (gimple *stmt : layout.statements ())
    if (number (stmt))
      m_statements.safe_push (stmt);
  std::stable_sort (
      m_statements.begin (), m_statements.end (),
      [&] (gimple *a, gimple *b) { return number (a) < number (b); });
  /* So that slices of it stay valid.  */
  m_variables.reserve (
      std::count_if (m_statements.begin (), m_statements.end (),
                     [] (gimple *stmt) { return is_a<gphi *> (stmt); }));

  for (gimple **first = m_statements.begin (), **end;
       first != m_statements.end (); first = end)
    {
      end = std::find_if (first, m_statements.end (), [&] (gimple *stmt) {
        return number (stmt) != number (*first);
      });
      simple_loop found;
      if (!find_edges (layout, gimple_bb (*first)->loop_father, &found))
        continue;
      unsigned before = m_variables.length ();
      induction variable;
      for (auto gsi = gsi_start_phis (found.loop->header); !gsi_end_p (gsi);
           gsi_next (&gsi))
        if (read_variable (found, gsi.phi (), &variable))
          m_variables.quick_push (variable);
      found.statements = { first, unsigned (end - first) };
      found.variables
          = { m_variables.address () + before, m_variables.length () - before };
      if (!found.variables.empty ())
        loops.safe_push (found);
    }
}

const induction *
simple_loop::variable (tree name) const
{
  for (const induction &each : variables)
    if (each.value == name)
      return &each;
  return nullptr;
}

bool
simple_loop::invariant_p (tree value) const
{
  if (TREE_CODE (value) == SSA_NAME)
    return !varies_in_loop_p (loop, value)
           && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value);
  /* Each life of a local must still name it; see locals.h.  */
  if (TREE_CODE (value) == ADDR_EXPR)
    return is_gimple_min_invariant (value)
           && !(has_clobber
                && auto_var_p (get_base_address (TREE_OPERAND (value, 0))));
  return TREE_CODE (value) == INTEGER_CST;
}

bool
simple_loop::hoistable_p (tree value, unsigned depth) const
{
  if (invariant_p (value))
    return true;
  gassign *def = defining_assignment (value);
  return def && depth < MAX_HOISTED_DEPTH && wide_arithmetic_p (def)
         && hoistable_p (gimple_assign_rhs1 (def), depth + 1)
         && (!gimple_assign_rhs2 (def)
             || hoistable_p (gimple_assign_rhs2 (def), depth + 1));
}

tree
simple_loop::hoist (tree value, gimple_seq *ahead) const
{
  if (!value || invariant_p (value))
    return unshare_expr (value);
  gassign *def = defining_assignment (value);
  tree a = hoist (gimple_assign_rhs1 (def), ahead);
  tree b = hoist (gimple_assign_rhs2 (def), ahead);
  tree copy = make_ssa_name (TREE_TYPE (value));
  gimple_seq_add_stmt (
      ahead, gimple_build_assign (copy, gimple_assign_rhs_code (def), a, b));
  return copy;
}

sreal
simple_loop::runs (basic_block bb) const
{
  return bb->count.to_sreal_scale (entry->count ());
}

bool
simple_loop::crowded_p (unsigned extra) const
{
  hash_set<tree> kept;
  for (gimple *stmt : statements)
    {
      ssa_op_iter iter;
      tree name;
      if (!is_a<gphi *> (stmt))
        FOR_EACH_SSA_TREE_OPERAND (name, stmt, iter, SSA_OP_USE)
          if (integer_register_p (name)
              && (!varies_in_loop_p (loop, name)
                  || (is_a<gphi *> (SSA_NAME_DEF_STMT (name))
                      && gimple_bb (SSA_NAME_DEF_STMT (name)) == loop->header)))
            kept.add (name);
    }
  return has_call || loop->inner
         || !target_can_keep_p (kept.elements () + extra);
}

induction
simple_loop::add_variable (tree start, tree step) const
{
  tree type = TREE_TYPE (start);
  induction made = { make_ssa_name (type), make_ssa_name (type), start, step };
  gphi *phi = create_phi_node (made.value, loop->header);
  add_phi_arg (phi, start, entry, UNKNOWN_LOCATION);
  add_phi_arg (phi, made.next, back, UNKNOWN_LOCATION);

  gassign *increment = gimple_build_assign (
      made.next, POINTER_TYPE_P (type) ? POINTER_PLUS_EXPR : PLUS_EXPR,
      made.value, step);
  gimple_stmt_iterator gsi = gsi_last_bb (last);
  if (!gsi_end_p (gsi) && stmt_ends_bb_p (gsi_stmt (gsi)))
    {
      gimple_set_location (increment, gimple_location (gsi_stmt (gsi)));
      gsi_insert_before (&gsi, increment, GSI_SAME_STMT);
    }
  else
    gsi_insert_after (&gsi, increment, GSI_NEW_STMT);
  dump_statement ("new", phi);
  dump_statement ("new", increment);
  return made;
}

void
simple_loops::finish (bitmap unused)
{
  if (bitmap_empty_p (unused))
    return;
  gsi_commit_edge_inserts ();
  remove_unused_names (unused);
  for (const induction &variable : m_variables)
    if (has_single_use (variable.value) && has_single_use (variable.next))
      remove_variable (variable, unused);
  remove_unused_names (unused);
}
