/* Tracing of loop nests.  GCC's own analysis of trip counts is of no use here:
   it changes the function, which must stay as it is if nothing is unrolled, and
   it cannot count an inner loop whose bounds depend on the outer one.  */

#include "passes/widemul/trace.h"
#include "passes/widemul/block.h"

namespace
{

const int MAX_DEFINITION_DEPTH = 6;

/* BASE + OFFSET.  A value that is not understood is its own base.  */
struct traced
{
  tree base;
  HOST_WIDE_INT offset;
  bool follows_outer_loop;
};

struct tracer
{
  tracer (function *fn, const parameter_values &parameters)
      : fn (fn), parameters (parameters)
  {
  }

  function *fn;
  const parameter_values &parameters;
  hash_map<tree, traced> values;
  /* Otherwise addresses are guessed at: p + i is taken for p.  */
  bool exact = false;
};

traced evaluate (tracer &, tree value, int depth);

tree
as_constant (tree type, const traced &value)
{
  return build_int_cst (type, value.offset);
}

traced
from_constant (tree constant)
{
  return { NULL_TREE, HOST_WIDE_INT (TREE_INT_CST_LOW (constant)), false };
}

/* The outcome of a comparison as a constant, or null.  */
tree
compare (tree_code code, tree type, const traced &a, const traced &b)
{
  if (a.base != b.base || !(INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)))
    return NULL_TREE;
  if (a.base || POINTER_TYPE_P (type))
    type = ssizetype;
  return const_binop (code, boolean_type_node, as_constant (type, a),
                      as_constant (type, b));
}

/* Whether a traced offset can hold all of VALUE, and means just that.  */
bool
small_integer_p (tree value)
{
  return INTEGRAL_TYPE_P (TREE_TYPE (value))
         && precision_of (value) <= HOST_BITS_PER_WIDE_INT;
}

traced
evaluate_assignment (tracer &state, gassign *stmt, int depth)
{
  tree lhs = gimple_assign_lhs (stmt), type = TREE_TYPE (lhs),
       first = gimple_assign_rhs1 (stmt);
  tree_code code = gimple_assign_rhs_code (stmt);
  traced unknown = { lhs, 0, false };
  if (gimple_vuse (stmt) || !(INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
      || TYPE_PRECISION (type) > HOST_BITS_PER_WIDE_INT)
    return unknown;
  bool copies = gimple_assign_single_p (stmt) || CONVERT_EXPR_CODE_P (code);
  if (!copies && gimple_assign_rhs_class (stmt) != GIMPLE_BINARY_RHS
      && code != NEGATE_EXPR && code != BIT_NOT_EXPR)
    return unknown;
  for (unsigned i = 0; state.exact && i < gimple_num_ops (stmt); i++)
    if (!small_integer_p (gimple_op (stmt, i)))
      return unknown;

  traced a = evaluate (state, first, depth), b = {};
  tree second = gimple_assign_rhs2 (stmt), result = NULL_TREE;
  if (second)
    b = evaluate (state, second, depth);
  bool follows = a.follows_outer_loop || b.follows_outer_loop;
  if (TREE_CODE_CLASS (code) == tcc_comparison)
    result = compare (code, TREE_TYPE (first), a, b);
  else if ((copies || code == POINTER_PLUS_EXPR) && POINTER_TYPE_P (type))
    return { a.base, HOST_WIDE_INT (0UL + a.offset + b.offset), follows };
  else if (!a.base && !b.base && INTEGRAL_TYPE_P (TREE_TYPE (first)))
    {
      tree x = as_constant (TREE_TYPE (first), a);
      result = second ? const_binop (code, type, x,
                                     as_constant (TREE_TYPE (second), b))
                      : const_unop (copies ? NOP_EXPR : code, type, x);
    }
  traced value = result && TREE_CODE (result) == INTEGER_CST
                     ? from_constant (result)
                     : unknown;
  value.follows_outer_loop = follows && !value.base;
  return value;
}

tree
parameter_value (const tracer &state, tree name)
{
  tree parameter = DECL_ARGUMENTS (state.fn->decl);
  for (unsigned i = 0; parameter && i < state.parameters.length ();
       i++, parameter = DECL_CHAIN (parameter))
    if (parameter == SSA_NAME_VAR (name))
      return state.parameters[i];
  return NULL_TREE;
}

traced
evaluate (tracer &state, tree value, int depth)
{
  if (TREE_CODE (value) == INTEGER_CST)
    return from_constant (value);
  poly_int64 offset;
  if (TREE_CODE (value) == ADDR_EXPR)
    if (tree base
        = get_addr_base_and_unit_offset (TREE_OPERAND (value, 0), &offset))
      return { TREE_CODE (base) == MEM_REF ? TREE_OPERAND (base, 0) : base,
               constant_lower_bound (offset), false };
  if (TREE_CODE (value) != SSA_NAME)
    return { value, 0, false };
  if (traced *known = state.values.get (value))
    return *known;
  if (tree constant = SSA_NAME_IS_DEFAULT_DEF (value)
                          ? parameter_value (state, value)
                          : NULL_TREE)
    return from_constant (constant);
  gassign *definition = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value));
  return definition && depth < MAX_DEFINITION_DEPTH
             ? evaluate_assignment (state, definition, depth + 1)
             : traced{ value, 0, false };
}

void
enter_block (tracer &state, edge entry, bool outer_header_p)
{
  auto_vec<std::pair<tree, traced>, 8> results;
  for (gphi_iterator it = gsi_start_nonvirtual_phis (entry->dest);
       !gsi_end_p (it); gsi_next_nonvirtual_phi (&it))
    {
      traced value
          = evaluate (state, PHI_ARG_DEF_FROM_EDGE (it.phi (), entry), 0);
      value.follows_outer_loop
          |= outer_header_p
             && entry->src->loop_father
                    != loop_outer (entry->dest->loop_father);
      results.safe_push ({ gimple_phi_result (it.phi ()), value });
    }
  for (const auto &result : results)
    state.values.put (result.first, result.second);
}

void
record_access (tracer &state, gassign *stmt, nest_trace *trace)
{
  bool store_p = gimple_store_p (stmt);
  tree base = get_base_address (store_p ? gimple_assign_lhs (stmt)
                                        : gimple_assign_rhs1 (stmt));
  if (base && TREE_CODE (base) == MEM_REF)
    base = evaluate (state, TREE_OPERAND (base, 0), 0).base;
  if (base && !trace->bases.contains (base))
    trace->bases.safe_push (base);

  ssa_op_iter operands;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, operands, SSA_OP_USE)
    if (name != gimple_assign_rhs1 (stmt))
      trace->indexes |= evaluate (state, name, 0).follows_outer_loop;
}

void
run_statements (tracer &state, basic_block bb, nest_trace *trace)
{
  for (gimple_stmt_iterator it = gsi_start_nondebug_after_labels_bb (bb);
       !gsi_end_p (it); gsi_next_nondebug (&it))
    {
      gimple *stmt = gsi_stmt (it);
      trace->statements++;
      if (is_gimple_call (stmt)
          && !gimple_inexpensive_call_p (as_a<gcall *> (stmt)))
        trace->obstacle = "it has a call; inlining that would help";
      gassign *assign = dyn_cast<gassign *> (stmt);
      if (assign && gimple_vuse (assign))
        record_access (state, assign, trace);
      else if (assign && TREE_CODE (gimple_assign_lhs (assign)) == SSA_NAME)
        state.values.put (gimple_assign_lhs (assign),
                          evaluate_assignment (state, assign, 0));
    }
  if (trace->statements > MAX_NEST_STATEMENTS)
    trace->obstacle = "it would be too large";
}

/* The edge by which BB is left, or null if that decides a trip count and is not
   known.  Of two ways through the same iteration, either will do.  */
edge
next_edge (tracer &state, basic_block bb)
{
  if (single_succ_p (bb))
    return single_succ_edge (bb);
  gcond *test = safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_nondebug_bb (bb)));
  if (!test)
    return nullptr;
  edge if_true, if_false;
  extract_true_false_edges_from_block (bb, &if_true, &if_false);
  tree a = gimple_cond_lhs (test);
  if (tree outcome
      = compare (gimple_cond_code (test), TREE_TYPE (a), evaluate (state, a, 0),
                 evaluate (state, gimple_cond_rhs (test), 0)))
    return integer_zerop (outcome) ? if_false : if_true;
  return if_true->dest->loop_father == bb->loop_father
                 && if_false->dest->loop_father == bb->loop_father
             ? if_true
             : nullptr;
}

edge
sole_entry (class loop *loop)
{
  basic_block header = loop->header;
  if (!header || EDGE_COUNT (header->preds) != 2)
    return nullptr;
  return EDGE_PRED (header,
                    flow_bb_inside_loop_p (loop, EDGE_PRED (header, 0)->src));
}

} // namespace

void
trace_nest (function *fn, class loop *nest, const parameter_values &parameters,
            nest_trace *trace)
{
  tracer state (fn, parameters);
  hash_map<int_hash<int, -1>, unsigned> passes;
  edge next = sole_entry (nest);
  for (; next && !trace->obstacle && flow_bb_inside_loop_p (nest, next->dest);
       next = next_edge (state, next->dest))
    {
      class loop *loop = next->dest->loop_father;
      if (next->dest == loop->header)
        {
          unsigned &count = passes.get_or_insert (loop->num),
                   &most = trace->passes.get_or_insert (loop->num);
          count = flow_bb_inside_loop_p (loop, next->src) ? count + 1 : 1;
          most = MAX (most, count);
          if (loop->unroll)
            trace->obstacle = "it has an unroll pragma";
          else if (count > MAX_TRIPS + 1)
            trace->obstacle = "it has too many iterations";
        }
      enter_block (state, next, next->dest == nest->header);
      run_statements (state, next->dest, trace);
      trace->statements
          += !gsi_stmt (gsi_start_nondebug_after_labels_bb (next->dest));
    }
  if (!next && !trace->obstacle)
    trace->obstacle = "its trip count is not a constant";
}

tree
constant_value (function *fn, tree value, const parameter_values &parameters)
{
  tracer state (fn, parameters);
  state.exact = true;
  traced result = evaluate (state, value, 0);
  return !result.base && small_integer_p (value)
             ? as_constant (TREE_TYPE (value), result)
             : NULL_TREE;
}

void
find_limb_loops (function *fn, bitmap loops)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (loop_outer (bb->loop_father))
      for (gimple_stmt_iterator it = gsi_start_bb (bb); !gsi_end_p (it);
           gsi_next (&it))
        if (carry_statement_p (gsi_stmt (it)))
          {
            for (class loop *loop = bb->loop_father; loop_outer (loop);
                 loop = loop_outer (loop))
              bitmap_set_bit (loops, loop->num);
            break;
          }
}
