/* A function's arithmetic as a graph, with the computations that a pass might
   prefer.  Equal computations in one span are one value, as they will be after
   RTL's common subexpression elimination.

   New arithmetic is done in sizetype, so it cannot overflow: (i - 8) + j may be
   in range where i + j is not.  */

#include "passes/address/values.h"
#include "passes/address/dump.h"
#include "passes/common/dead-code.h"

namespace
{

bool
scalar_type_p (tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
         && TYPE_PRECISION (type) <= LINEAR_PRECISION;
}

} // namespace

value_graph::value_graph (const code_layout &layout, form_reader &reader)
    : m_layout (layout), m_reader (reader)
{
  add ({});
  for (gimple *stmt : layout.statements ())
    if (arithmetic_p (stmt))
      m_held.put (gimple_assign_lhs (stmt),
                  of_statement (as_a<gassign *> (stmt)));
}

bool
value_graph::arithmetic_p (gimple *stmt)
{
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt)
      || TREE_CODE (gimple_assign_lhs (stmt)) != SSA_NAME
      || !scalar_type_p (TREE_TYPE (gimple_assign_lhs (stmt))))
    return false;

  tree first = gimple_assign_rhs1 (stmt);
  address_parts parts;
  switch (gimple_assign_rhs_code (stmt))
    {
    case ADDR_EXPR:
      return split_reference (TREE_OPERAND (first, 0), &parts);
    CASE_CONVERT:
      return scalar_type_p (TREE_TYPE (first));
    case SSA_NAME:
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
    case MINUS_EXPR:
    case NEGATE_EXPR:
    case MULT_EXPR:
    case LSHIFT_EXPR:
    case BIT_NOT_EXPR:
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
    case WIDEN_MULT_EXPR:
    case WIDEN_MULT_PLUS_EXPR:
    case WIDEN_MULT_MINUS_EXPR:
      return true;
    default:
      return false;
    }
}

value_id
value_graph::add (const graph_value &value)
{
  m_values.safe_push (value);
  value_id id = m_values.length () - 1;
  if (value.operands[0])
    {
      m_computed.put (key (value, false), id);
      if (value.present)
        m_computed.put (key (value, true), id);
    }
  return id;
}

/* Equal for equal computations, in one place unless ANYWHERE, and seldom
   otherwise.  */
uint64_t
value_graph::key (const graph_value &value, bool anywhere) const
{
  const uint64_t odd_multiplier = 0x9e3779b97f4a7c15;
  unsigned place = anywhere           ? 0
                   : value.hoisted_to ? -value.hoisted_to->dest->index
                                      : m_layout.span (value.site);
  uint64_t key = value.code * odd_multiplier;
  for (unsigned part : { value.operands[0], value.operands[1], place })
    key = (key + part) * odd_multiplier;
  return key ? key : 1;
}

value_id
value_graph::of_statement (gassign *stmt)
{
  tree result = gimple_assign_lhs (stmt), type = TREE_TYPE (result);
  tree_code code = gimple_assign_rhs_code (stmt);
  value_id a = of (gimple_assign_rhs1 (stmt), stmt);
  value_id b
      = gimple_assign_rhs2 (stmt) ? of (gimple_assign_rhs2 (stmt), stmt) : 0;

  /* Widening operations are taken apart, to look like new arithmetic.  */
  if (code == WIDEN_MULT_EXPR || gimple_assign_rhs3 (stmt))
    {
      a = widen (a, type, stmt);
      b = widen (b, type, stmt);
      if (code != WIDEN_MULT_EXPR)
        {
          b = operation (MULT_EXPR, type, a, b, stmt);
          a = of (gimple_assign_rhs3 (stmt), stmt);
        }
      code = code == WIDEN_MULT_EXPR        ? MULT_EXPR
             : code == WIDEN_MULT_PLUS_EXPR ? PLUS_EXPR
                                            : MINUS_EXPR;
    }
  else if (gimple_assign_single_p (stmt) || CONVERT_EXPR_CODE_P (code))
    code = NOP_EXPR;
  graph_value value = { code, type, { a, b }, result, stmt };
  value.will_move_to = invariant_entry (a, b, stmt);
  return add (value);
}

value_id
value_graph::of (const address_parts &parts, gimple *at)
{
  m_present = true;
  value_id pointer = of (parts.pointer, at);
  return parts.offset ? plus (pointer, of (parts.offset, at), at) : pointer;
}

value_id
value_graph::of (tree expr, gimple *at)
{
  tree type = TREE_TYPE (expr), identity = expr;
  address_parts parts;
  if (TREE_CODE (expr) == ADDR_EXPR && DECL_P (TREE_OPERAND (expr, 0)))
    identity = TREE_OPERAND (expr, 0);
  else if (TREE_CODE (expr) == ADDR_EXPR
           && split_reference (TREE_OPERAND (expr, 0), &parts))
    return plus (of (parts, at),
                 parts.constant ? of (size_int (parts.constant), at) : 0, at);
  else if (UNARY_CLASS_P (expr) || BINARY_CLASS_P (expr))
    {
      value_id a = of (TREE_OPERAND (expr, 0), at);
      value_id b = BINARY_CLASS_P (expr) ? of (TREE_OPERAND (expr, 1), at) : 0;
      return operation (CONVERT_EXPR_P (expr) ? NOP_EXPR : TREE_CODE (expr),
                        type, a, b, at);
    }

  if (value_id *held = m_held.get (identity))
    return *held;
  bool defined
      = TREE_CODE (expr) == SSA_NAME && !SSA_NAME_IS_DEFAULT_DEF (expr);
  gimple *site = defined ? SSA_NAME_DEF_STMT (expr) : nullptr;
  value_id id = add ({ ERROR_MARK, type, {}, expr, site });
  m_held.put (identity, id);
  return id;
}

value_id
value_graph::nearby_sum (value_id pointer, value_id index, gimple *at) const
{
  value_id *found = m_computed.get (
      key ({ POINTER_PLUS_EXPR, NULL_TREE, { pointer, index }, NULL_TREE, at },
           false));
  return found ? *found : 0;
}

bool
value_graph::available_p (value_id id, gimple *at) const
{
  const graph_value &value = m_values[id];
  if (value.hoisted_to)
    return dominated_by_p (CDI_DOMINATORS, gimple_bb (at),
                           value.hoisted_to->dest);
  /* A statement's result comes after it, and a new value before its site.  */
  return !value.site
         || (dominates_p (value.site, at)
             && !(value.holder && value.site == at));
}

basic_block
value_graph::home (value_id id) const
{
  const graph_value &value = m_values[id];
  if (edge entry = value.hoisted_to ? value.hoisted_to : value.will_move_to)
    return entry->src;
  return value.site ? gimple_bb (value.site) : ENTRY_BLOCK_PTR_FOR_FN (cfun);
}

/* The entry of AT's loop, if ID is available there and that is a saving.  */
edge
value_graph::hoisting_edge (value_id id, gimple *at) const
{
  basic_block bb = gimple_bb (at);
  edge entry = m_layout.entry (bb->loop_father);
  if (!entry || !(entry->count () < bb->count) || optimize_bb_for_size_p (bb))
    return nullptr;

  const graph_value &value = m_values[id];
  if (value.hoisted_to == entry)
    return entry;
  /* An address is not kept across a clobber; see ends_span_p.  */
  if (value.holder && TREE_CODE (value.holder) == ADDR_EXPR
      && auto_var_p (TREE_OPERAND (value.holder, 0))
      && m_layout.has_clobber_p (bb->loop_father))
    return nullptr;
  if (!value.site)
    return entry;
  basic_block ready
      = value.hoisted_to ? value.hoisted_to->dest : gimple_bb (value.site);
  return dominated_by_p (CDI_DOMINATORS, entry->src, ready) ? entry : nullptr;
}

/* The entry of AT's loop, if RTL passes will find A and B invariant in it.  */
edge
value_graph::invariant_entry (value_id a, value_id b, gimple *at) const
{
  class loop *loop = gimple_bb (at)->loop_father;
  for (value_id id : { a, b })
    if (id && flow_bb_inside_loop_p (loop, home (id)))
      return nullptr;
  edge entry = m_layout.entry (loop);
  return entry && entry->count () < gimple_bb (at)->count ? entry : nullptr;
}

/* An available value that can stand for WANTED, or zero.  */
value_id
value_graph::find (const graph_value &wanted, bool anywhere)
{
  value_id *found = m_computed.get (key (wanted, anywhere));
  if (!found)
    return 0;
  const graph_value &other = m_values[*found];
  bool same_bits
      = types_compatible_p (other.type, wanted.type)
        || (wide_type_p (other.type) && wide_type_p (wanted.type)
            && POINTER_TYPE_P (other.type) == POINTER_TYPE_P (wanted.type));
  if (other.code != wanted.code || !same_bits
      || !std::equal (other.operands, other.operands + 2, wanted.operands)
      || (other.holder && SSA_NAME_OCCURS_IN_ABNORMAL_PHI (other.holder))
      || !available_p (*found, wanted.site))
    return 0;
  return *found;
}

value_id
value_graph::operation (tree_code code, tree type, value_id a, value_id b,
                        gimple *at)
{
  graph_value value = { code, type, { a, b }, NULL_TREE, at };
  value.present = m_present;
  if (!b || hoisting_edge (b, at))
    value.hoisted_to = hoisting_edge (a, at);

  /* What a reference computes, RTL passes share with the whole function.  Not
     so a pointer, which may be wanted as a base.  */
  value_id found = find (value, false);
  if (!found && m_present && !POINTER_TYPE_P (type))
    found = find (value, true);
  return found ? found : add (value);
}

value_id
value_graph::widen (value_id id, tree type, gimple *at)
{
  tree holder = m_values[id].holder;
  if (TYPE_PRECISION (m_values[id].type) == TYPE_PRECISION (type))
    return id;
  if (holder && TREE_CODE (holder) == INTEGER_CST)
    return of (fold_convert (type, holder), at);
  return operation (NOP_EXPR, type, id, 0, at);
}

/* A + B, where either may be absent.  */
value_id
value_graph::plus (value_id a, value_id b, gimple *at)
{
  if (!a || !b)
    return a ? a : b;
  if (POINTER_TYPE_P (m_values[b].type))
    std::swap (a, b);
  if (POINTER_TYPE_P (m_values[a].type))
    return operation (POINTER_PLUS_EXPR, m_values[a].type, a, b, at);
  return operation (PLUS_EXPR, sizetype, a, b, at);
}

/* The negation and the power of two come last, where an addition or an address
   can absorb them.  */
value_id
value_graph::term (const linear_term &term, gimple *at)
{
  value_id id = widen (of (m_reader.leaf (term.leaf), at), sizetype, at);
  if (term.factor)
    id = operation (MULT_EXPR, sizetype, id,
                    widen (of (m_reader.leaf (term.factor), at), sizetype, at),
                    at);

  bool negative = (int64_t)term.coefficient < 0;
  uint64_t magnitude = negative ? -term.coefficient : term.coefficient;
  uint64_t power = least_bit_hwi (magnitude);
  for (uint64_t scale : { magnitude / power, power })
    if (scale != 1)
      id = operation (MULT_EXPR, sizetype, id, of (size_int (scale), at), at);
  return negative ? operation (NEGATE_EXPR, sizetype, id, 0, at) : id;
}

bool
value_graph::invariant_p (const linear_term &term, gimple *at)
{
  for (uint32_t leaf : { term.leaf, term.factor })
    if (leaf && !hoisting_edge (of (m_reader.leaf (leaf), at), at))
      return false;
  return true;
}

bool
value_graph::partly_invariant_p (const linear_form &form, gimple *at)
{
  unsigned invariants = 0;
  for (unsigned i = 0; i < form.count; i++)
    invariants += invariant_p (form.terms[i], at);
  return invariants > 0 && invariants < form.count;
}

value_id
value_graph::sum (const linear_form &form, gimple *at, value_id base)
{
  m_present = false;

  /* The order of the additions.  A pointer leads its kind, so that each of the
     other terms can be an extended or shifted operand.  */
  enum rank
  {
    INVARIANT_POINTER,
    INVARIANT,
    VARYING_POINTER,
    VARYING,
    RANKS
  };
  value_id parts[RANKS][LINEAR_MAX_TERMS + 2] = {};
  unsigned counts[RANKS] = {};
  auto file = [&] (value_id id) {
    unsigned rank = (hoisting_edge (id, at) ? INVARIANT : VARYING)
                    - POINTER_TYPE_P (m_values[id].type);
    parts[rank][counts[rank]++] = id;
  };

  if (base)
    file (base);
  for (unsigned i = 0; i < form.count; i++)
    {
      for (uint32_t leaf : { form.terms[i].leaf, form.terms[i].factor })
        if (leaf && !available_p (of (m_reader.leaf (leaf), at), at))
          return 0;
      file (term (form.terms[i], at));
    }
  if (form.constant || (!base && !form.count))
    {
      rank last = counts[INVARIANT_POINTER] || counts[INVARIANT] ? INVARIANT
                                                                 : VARYING;
      parts[last][counts[last]++] = of (size_int (form.constant), at);
    }

  value_id total = 0;
  for (unsigned rank = 0; rank < RANKS; rank++)
    for (unsigned i = 0; i < counts[rank]; i++)
      total = plus (total, parts[rank][i], at);
  return total;
}

tree
value_graph::emit (value_id id)
{
  graph_value &value = m_values[id];
  if (value.holder)
    return unshare_expr (value.holder);

  gimple_seq code = nullptr;
  auto assign = [&] (tree type, tree_code op, tree a, tree b) {
    gassign *stmt = gimple_build_assign (make_ssa_name (type), op, a, b);
    if (!value.hoisted_to)
      gimple_set_location (stmt, gimple_location (value.site));
    gimple_seq_add_stmt (&code, stmt);
    dump_statement (value.hoisted_to ? "ahead" : "new", stmt);
    return gimple_assign_lhs (stmt);
  };
  /* A value may have been found under the other sign.  */
  auto operand = [&] (unsigned i) {
    if (!value.operands[i])
      return NULL_TREE;
    tree op = emit (value.operands[i]);
    tree type = value.code == POINTER_PLUS_EXPR ? sizetype : value.type;
    if (value.code == NOP_EXPR || POINTER_TYPE_P (TREE_TYPE (op))
        || useless_type_conversion_p (type, TREE_TYPE (op)))
      return op;
    return TREE_CODE (op) == INTEGER_CST
               ? fold_convert (type, op)
               : assign (type, NOP_EXPR, op, NULL_TREE);
  };

  tree a = operand (0), b = operand (1);
  /* Expansion may choose an extension by a recorded range.  */
  if (value.code == NOP_EXPR && TREE_CODE (a) == SSA_NAME
      && INTEGRAL_TYPE_P (TREE_TYPE (a)))
    reset_flow_sensitive_info (a);
  value.holder = assign (value.type, value.code, a, b);
  if (value.code == POINTER_PLUS_EXPR)
    inherit_points_to (value.holder, a);

  if (value.hoisted_to)
    gsi_insert_seq_on_edge (value.hoisted_to, code);
  else
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (value.site);
      gsi_insert_seq_before (&gsi, code, GSI_SAME_STMT);
    }
  return value.holder;
}

tree
value_graph::emit_as (tree type, value_id id, gimple *at)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (at);
  tree value = emit (id);
  if (TREE_CODE (value) == INTEGER_CST)
    return fold_convert (type, value);
  if (useless_type_conversion_p (type, TREE_TYPE (value)))
    return value;
  gassign *conversion
      = gimple_build_assign (make_ssa_name (type), NOP_EXPR, value);
  gsi_insert_before (&gsi, conversion, GSI_SAME_STMT);
  dump_statement ("new", conversion);
  return gimple_assign_lhs (conversion);
}

void
value_graph::finish (bitmap unused)
{
  gsi_commit_edge_inserts ();
  remove_unused_names (unused);
}
