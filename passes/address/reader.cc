/* Reading GIMPLE as linear forms.  linear.c makes the proofs; this file gives
   it the operations and the facts: which arithmetic may not overflow, value
   ranges, known bits and array bounds.

   A name is read once, with the facts that hold at its definition, so its form
   is good wherever the name can be used.  A leaf may stand for a partial result
   that has wrapped; see overflow.cc and extendable_p.  */

#include "passes/address/reader.h"
#include "passes/address/dump.h"
#include "passes/address/overflow.h"
#include "plugin/report.h"

namespace
{

/* Definitions that are further from the expression being read are leaves.  */
const unsigned MAX_LEVELS = 32;

/* How many of the statements that bound or extend a name are remembered.  */
const unsigned MAX_WITNESSES = 8;

/* Programs do step from one row of an array into the next, and GCC itself may
   merge accesses through members of different lengths.  A bound only has to
   show that an index is nowhere near wrapping, so it is taken this loosely.  */
const int64_t BOUND_SLACK = 1 << 20;

bool
readable_type_p (tree type)
{
  return (TREE_CODE (type) == INTEGER_TYPE || TREE_CODE (type) == ENUMERAL_TYPE
          || TREE_CODE (type) == BOOLEAN_TYPE || wide_type_p (type))
         && TYPE_PRECISION (type) <= LINEAR_PRECISION;
}

int64_t
saturate (const widest_int &bound)
{
  if (wi::fits_shwi_p (bound))
    return bound.to_shwi ();
  return wi::neg_p (bound) ? INT64_MIN : INT64_MAX;
}

/* The bounds on the index of ARRAY_REF, if they can be relied on.  */
bool
subscript_bounds (tree array_ref, linear_range *bounds)
{
  tree low = array_ref_low_bound (array_ref);
  tree high = array_ref_up_bound (array_ref);
  if (!high || TREE_CODE (low) != INTEGER_CST || TREE_CODE (high) != INTEGER_CST
      || array_ref_flexible_size_p (array_ref))
    return false;
  *bounds = { saturate (wi::to_widest (low) - BOUND_SLACK),
              saturate (wi::to_widest (high) + BOUND_SLACK) };
  return true;
}

} // namespace

bool
wide_type_p (tree type)
{
  return (TREE_CODE (type) == INTEGER_TYPE || POINTER_TYPE_P (type))
         && TYPE_PRECISION (type) == LINEAR_PRECISION;
}

bool
extension_p (gimple *stmt)
{
  if (!is_gimple_assign (stmt)
      || !CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (stmt)))
    return false;
  tree to = TREE_TYPE (gimple_assign_lhs (stmt));
  tree from = TREE_TYPE (gimple_assign_rhs1 (stmt));
  return wide_type_p (to) && !POINTER_TYPE_P (to) && readable_type_p (from)
         && !wide_type_p (from);
}

linear_type
linear_type_of (tree type)
{
  return { TYPE_PRECISION (type), !TYPE_UNSIGNED (type) };
}

form_reader::form_reader (const code_layout &layout) : m_layout (layout) {}

form_reader::~form_reader () { delete m_ranger; }

bool
form_reader::read (tree expr, gimple *at, read_depth depth, linear_form *form)
{
  linear_value value;
  if (!evaluate (expr, { at, depth, 0 }, &value))
    return false;
  *form = value.exact;
  return true;
}

bool
form_reader::read (const address_parts &parts, gimple *at, read_depth depth,
                   linear_form *form)
{
  linear_value value;
  if (!evaluate (parts, { at, depth, 0 }, &value))
    return false;
  *form = value.exact;
  return true;
}

linear_range
form_reader::range (tree expr, gimple *at)
{
  tree type = TREE_TYPE (expr);
  quiet_dump quiet;
  if (!m_ranger)
    m_ranger = new gimple_ranger;
  int_range_max found;
  if (!m_ranger->range_of_expr (found, expr, at) || found.undefined_p ())
    return linear_type_range (linear_type_of (type));
  return { saturate (widest_int::from (found.lower_bound (), TYPE_SIGN (type))),
           saturate (
               widest_int::from (found.upper_bound (), TYPE_SIGN (type))) };
}

linear_value
form_reader::make_leaf (tree leaf, gimple *at)
{
  /* Each life of a variable is a leaf of its own.  A pointer from an earlier
     one must not replace the mentions by which GCC sees that the variable needs
     its stack slot again.  */
  uint64_t key;
  if (TREE_CODE (leaf) == ADDR_EXPR)
    {
      tree variable = TREE_OPERAND (leaf, 0);
      key = (uint64_t)(m_layout.life (variable, at) + 1) << 32
            | DECL_UID (variable);
    }
  else
    key = SSA_NAME_VERSION (leaf);
  bool existed;
  uint32_t &number = m_leaf_numbers.get_or_insert (key, &existed);
  if (!existed)
    {
      m_leaves.safe_push (leaf);
      number = m_leaves.length ();
    }
  return linear_leaf (linear_type_of (TREE_TYPE (leaf)), number);
}

void
form_reader::witness_list::add (tree name, gimple *stmt, linear_range bounds)
{
  unsigned &last = latest.get_or_insert (name);
  unsigned count = last ? all[last - 1].count : 0;
  if (count == MAX_WITNESSES)
    return;
  all.safe_push ({ stmt, bounds, last, count + 1 });
  last = all.length ();
}

void
form_reader::find_witnesses ()
{
  m_found_witnesses = true;
  auto_vec<tree, 8> names;
  for (gimple *stmt : m_layout.statements ())
    {
      find_extended_names (stmt, names);
      while (!names.is_empty ())
        m_extensions.add (names.pop (), stmt, {});

      linear_range bounds;
      for (tree *whole : movable_references (stmt))
        for (tree ref = *whole; handled_component_p (ref);
             ref = TREE_OPERAND (ref, 0))
          if (TREE_CODE (ref) == ARRAY_REF
              && TREE_CODE (TREE_OPERAND (ref, 1)) == SSA_NAME
              && subscript_bounds (ref, &bounds))
            m_subscripts.add (TREE_OPERAND (ref, 1), stmt, bounds);
    }
}

/* Calls VISIT for each of NAME's witnesses in LIST that runs if AT does.  */
template <typename Visit>
void
form_reader::visit_witnesses (witness_list &list, tree name, gimple *at,
                              Visit visit)
{
  if (!m_found_witnesses)
    find_witnesses ();
  unsigned *last = list.latest.get (name);
  for (unsigned i = last ? *last : 0; i; i = list.all[i - 1].previous)
    if (m_layout.runs_if_p (list.all[i - 1].stmt, at))
      visit (list.all[i - 1]);
}

bool
form_reader::extendable_p (uint32_t number, gimple *at)
{
  tree name = leaf (number);
  bool whole
      = !promises_no_overflow_p (TREE_TYPE (name)) || whole_by_origin_p (name);
  if (!whole)
    visit_witnesses (m_extensions, name, at,
                     [&] (const witness &) { whole = true; });
  return whole;
}

/* Restricts VALUE, which is that of EXPR, by what is known when AT runs.  */
void
form_reader::add_facts (tree expr, gimple *at, linear_value *value)
{
  if (TREE_CODE (expr) != SSA_NAME || POINTER_TYPE_P (TREE_TYPE (expr)))
    return;
  linear_restrict (value, range (expr, at), get_nonzero_bits (expr).to_uhwi ());
  visit_witnesses (m_subscripts, expr, at, [&] (const witness &access) {
    linear_restrict (value, access.bounds, UINT64_MAX);
  });
}

/* Defines RESULT by STEP, if that is linear.  TRUST_TYPE says whether a type
   whose overflow is undefined may be taken at its word.  */
void
form_reader::apply (const operation &step, bool trust_type, context where,
                    linear_value *result)
{
  linear_type type = linear_type_of (step.type);
  bool wide = wide_type_p (step.type);
  bool no_overflow = trust_type && promises_no_overflow_p (step.type);
  where.level++;

  linear_value a, b;
  /* Ranges take time to find, so they are fetched only for a proof.  */
  auto operand = [&] (unsigned i, linear_value *value, bool with_facts) {
    if (!evaluate (step.operands[i], where, value))
      return false;
    if (with_facts)
      add_facts (step.operands[i], where.at, value);
    return true;
  };
  auto binary = [&] (linear_operator op, bool with_facts) {
    if (operand (0, &a, with_facts) && operand (1, &b, with_facts))
      linear_define (result, op, no_overflow, &a, &b);
  };
  auto subtract_from = [&] (uint64_t constant) {
    a = linear_constant (type, constant);
    if (operand (0, &b, !wide && !no_overflow))
      linear_define (result, LINEAR_SUBTRACT, no_overflow, &a, &b);
  };
  tree first = step.operands[0], second = step.operands[1];

  /* With -ftrapv, an operation that lost its uses would lose its trap.  */
  if (INTEGRAL_TYPE_P (step.type) && TYPE_OVERFLOW_TRAPS (step.type)
      && !CONVERT_EXPR_CODE_P (step.code))
    return;

  switch (step.code)
    {
    case SSA_NAME:
    case ADDR_EXPR:
    CASE_CONVERT:
      if (POINTER_TYPE_P (step.type) != POINTER_TYPE_P (TREE_TYPE (first))
          || !operand (0, &a, !wide))
        return;
      /* More may be known here than at the definition.  */
      if (linear_may_wrap (&a) && wide && TREE_CODE (first) == SSA_NAME)
        a = derive (first, where);
      return linear_define (result, LINEAR_CONVERT, false, &a, nullptr);

    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
      return binary (LINEAR_ADD, !wide && !no_overflow);
    case MINUS_EXPR:
      return binary (LINEAR_SUBTRACT, !wide && !no_overflow);
    case MULT_EXPR:
      return binary (LINEAR_MULTIPLY, !wide && !no_overflow);
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
      return binary (LINEAR_OR, true);
    case NEGATE_EXPR:
      return subtract_from (0);
    case BIT_NOT_EXPR:
      if (!POINTER_TYPE_P (step.type))
        subtract_from (UINT64_MAX);
      return;

    case LSHIFT_EXPR:
      /* GCC defines a signed shift that overflows.  */
      if (second && tree_fits_uhwi_p (second)
          && tree_to_uhwi (second) < type.precision && operand (0, &a, !wide))
        {
          b = linear_constant (type, HOST_WIDE_INT_1U << tree_to_uhwi (second));
          linear_define (result, LINEAR_MULTIPLY, false, &a, &b);
        }
      return;

    case WIDEN_MULT_EXPR:
    case WIDEN_MULT_PLUS_EXPR:
    case WIDEN_MULT_MINUS_EXPR:
      if (!wide || !second
          || TYPE_SIGN (TREE_TYPE (first)) != TYPE_SIGN (TREE_TYPE (second)))
        return;
      if (step.code == WIDEN_MULT_EXPR)
        return binary (LINEAR_MULTIPLY, false);
      b = linear_leaf (type, 0);
      apply ({ WIDEN_MULT_EXPR, step.type, { first, second } }, false, where,
             &b);
      if (b.opened && operand (2, &a, false))
        linear_define (result,
                       step.code == WIDEN_MULT_PLUS_EXPR ? LINEAR_ADD
                                                         : LINEAR_SUBTRACT,
                       false, &a, &b);
      return;

    default:
      return;
    }
}

/* Reads the definition of NAME with the facts that hold at WHERE.  */
linear_value
form_reader::derive (tree name, context where)
{
  linear_value value = make_leaf (name, where.at);
  gassign *def = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name));
  if (!def)
    return value;
  if (where.level > MAX_LEVELS)
    {
      m_too_deep = def;
      return value;
    }

  tree type = TREE_TYPE (name);
  operation step = { gimple_assign_rhs_code (def),
                     type,
                     { gimple_assign_rhs1 (def), gimple_assign_rhs2 (def),
                       gimple_assign_rhs3 (def) } };
  bool trust_type = keeps_to_its_type_p (def);
  apply (step, trust_type, where, &value);
  if (value.too_complex)
    m_too_complex = def;

  /* The result's own range may complete the proof, unless GCC found it by
     trusting the type.  */
  if (linear_may_wrap (&value))
    {
      if (!trust_type && TYPE_OVERFLOW_UNDEFINED (type))
        return make_leaf (name, where.at);
      add_facts (name, where.at, &value);
      apply (step, trust_type, where, &value);
    }

  if (where.depth == TO_THE_CONSTANTS && value.opened && value.exact.count
      && !value.exact.constant)
    {
      linear_value whole = make_leaf (name, where.at);
      linear_restrict (&whole, value.range, value.possible_bits);
      return whole;
    }
  return value;
}

linear_value
form_reader::evaluate_name (tree name, context where)
{
  if (linear_value *known = m_known[where.depth].get (name))
    return *known;
  where.at = SSA_NAME_DEF_STMT (name);
  linear_value value = derive (name, where);
  if (where.level <= MAX_LEVELS)
    m_known[where.depth].put (name, value);
  return value;
}

bool
form_reader::evaluate (const address_parts &parts, context where,
                       linear_value *value)
{
  linear_value offset;
  if (TREE_CODE (parts.pointer) == ADDR_EXPR)
    *value = make_leaf (parts.pointer, where.at);
  else if (!evaluate (parts.pointer, where, value))
    return false;
  linear_form sum = value->exact;
  if (parts.offset
      && !(evaluate (parts.offset, where, &offset)
           && linear_add (&sum, &offset.exact, 1)))
    return false;
  sum.constant += parts.constant;
  value->exact = value->loose = sum;
  value->opened = true;
  return true;
}

bool
form_reader::evaluate (tree expr, context where, linear_value *value)
{
  tree type = TREE_TYPE (expr);
  if (!readable_type_p (type))
    return false;

  address_parts parts;
  switch (TREE_CODE (expr))
    {
    case INTEGER_CST:
      *value = linear_constant (linear_type_of (type), TREE_INT_CST_LOW (expr));
      return !POINTER_TYPE_P (type);

    case SSA_NAME:
      /* The life of such a name must not be lengthened.  */
      if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (expr))
        return false;
      *value = evaluate_name (expr, where);
      return true;

    case ADDR_EXPR:
      return split_reference (TREE_OPERAND (expr, 0), &parts)
             && evaluate (parts, where, value);

    default:
      /* Part of the offset of a reference.  With no name it cannot be a leaf,
         and it is no statement of the source.  */
      if (!UNARY_CLASS_P (expr) && !BINARY_CLASS_P (expr))
        return false;
      *value = linear_leaf (linear_type_of (type), 0);
      apply ({ TREE_CODE (expr),
               type,
               { TREE_OPERAND (expr, 0),
                 BINARY_CLASS_P (expr) ? TREE_OPERAND (expr, 1) : NULL_TREE } },
             false, where, value);
      return value->opened;
    }
}

void
form_reader::report_limits () const
{
  if (m_too_deep)
    report_refusal (m_too_deep,
                    "an index is not followed through more than %u steps",
                    MAX_LEVELS);
  if (m_too_complex)
    report_refusal (m_too_complex,
                    "an index is not taken apart into more than %u terms, or "
                    "more than 2 variable factors",
                    (unsigned)LINEAR_MAX_TERMS);
}
