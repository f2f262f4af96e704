/* Reading GIMPLE as linear forms.  linear.c makes the proofs; this file gives
   it the operations, and the ranges and bits that fact_finder derives from
   them.  No signed type, array bound or range of GCC's is believed, so a form
   is exact even where a statement wraps.

   A name is read once, with the facts that hold at its definition, so its form
   is good wherever the name can be used.  */

#include "passes/address/reader.h"
#include "plugin/report.h"

namespace
{

/* Definitions that are further from the expression being read are leaves.  */
const unsigned MAX_LEVELS = 32;

bool
readable_type_p (tree type)
{
  return (TREE_CODE (type) == INTEGER_TYPE || TREE_CODE (type) == ENUMERAL_TYPE
          || TREE_CODE (type) == BOOLEAN_TYPE || wide_type_p (type))
         && TYPE_PRECISION (type) <= LINEAR_PRECISION;
}

linear_range
range_of (const facts &known)
{
  return { (int64_t)MIN (known.min, INT64_MAX),
           (int64_t)MIN (known.max, INT64_MAX) };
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

linear_range
form_reader::range (tree expr, gimple *at)
{
  return range_of (m_facts.at (expr, gimple_bb (at)));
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

/* Whether FORM has an integer leaf that is made from an address.  A product of
   two leaves cannot be traced to either.  */
bool
form_reader::hides_address_p (const linear_form &form)
{
  for (unsigned i = 0; i < form.count; i++)
    if (!form.terms[i].factor
        && m_from_addresses.contains (leaf (form.terms[i].leaf)))
      {
        m_hidden_address = SSA_NAME_DEF_STMT (leaf (form.terms[i].leaf));
        return true;
      }
  return false;
}

/* Restricts VALUE, which is that of EXPR, by what is known when AT runs.  */
void
form_reader::add_facts (tree expr, gimple *at, linear_value *value)
{
  if (TREE_CODE (expr) != SSA_NAME || POINTER_TYPE_P (TREE_TYPE (expr)))
    return;
  facts known = m_facts.at (expr, gimple_bb (at));
  linear_restrict (value, range_of (known), known.bits);
}

/* Defines RESULT by STEP, if that is linear.  */
void
form_reader::apply (const operation &step, context where, linear_value *result)
{
  linear_type type = linear_type_of (step.type);
  bool wide = wide_type_p (step.type);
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
      linear_define (result, op, &a, &b);
  };
  auto subtract_from = [&] (uint64_t constant) {
    a = linear_constant (type, constant);
    if (operand (0, &b, !wide))
      linear_define (result, LINEAR_SUBTRACT, &a, &b);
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
      if ((POINTER_TYPE_P (step.type) != POINTER_TYPE_P (TREE_TYPE (first))
           && !(m_pointers == THROUGH_INTEGERS && wide
                && wide_type_p (TREE_TYPE (first))))
          || !operand (0, &a, !wide))
        return;
      /* More may be known here than at the definition.  */
      if (linear_may_wrap (&a) && wide && TREE_CODE (first) == SSA_NAME)
        a = derive (first, where);
      return linear_define (result, LINEAR_CONVERT, &a, nullptr);

    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
      return binary (LINEAR_ADD, !wide);
    case MINUS_EXPR:
      return binary (LINEAR_SUBTRACT, !wide);
    case MULT_EXPR:
      return binary (LINEAR_MULTIPLY, !wide);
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
      if (second && tree_fits_uhwi_p (second)
          && tree_to_uhwi (second) < type.precision && operand (0, &a, !wide))
        {
          b = linear_constant (type, HOST_WIDE_INT_1U << tree_to_uhwi (second));
          linear_define (result, LINEAR_MULTIPLY, &a, &b);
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
      apply ({ WIDEN_MULT_EXPR, step.type, { first, second } }, where, &b);
      if (b.opened && operand (2, &a, false))
        linear_define (result,
                       step.code == WIDEN_MULT_PLUS_EXPR ? LINEAR_ADD
                                                         : LINEAR_SUBTRACT,
                       &a, &b);
      return;

    default:
      return;
    }
}

/* DEF is X ^ C or X | C.  The bits of C that X cannot have are added, with no
   carry.  So if an earlier name differs only in such bits, defines RESULT as
   that name plus a constant.  Outside a loop, the wait for the shared base
   costs more than that saves.  */
void
form_reader::relate_to_twin (gassign *def, context where, linear_value *result)
{
  tree name = gimple_assign_lhs (def), x = gimple_assign_rhs1 (def);
  tree constant = gimple_assign_rhs2 (def);
  if (TREE_CODE (x) != SSA_NAME || !tree_fits_uhwi_p (constant))
    return;
  uint64_t bits = m_facts.at (x, gimple_bb (def)).bits;
  uint64_t mixed = tree_to_uhwi (constant) & bits;
  gassign *&twin = m_twins.get_or_insert (HOST_WIDE_INT_1U << 63 | mixed << 32
                                          | SSA_NAME_VERSION (x));
  if (!twin)
    twin = def;
  uint64_t other = TREE_INT_CST_LOW (gimple_assign_rhs2 (twin));
  linear_value first;
  where.level++;
  if (twin == def || (other & bits) != mixed
      || gimple_assign_rhs_code (twin) != gimple_assign_rhs_code (def)
      || !dominates_p (twin, def)
      || !evaluate (gimple_assign_lhs (twin), where, &first))
    return;
  add_facts (gimple_assign_lhs (twin), where.at, &first);
  add_facts (name, where.at, result);
  linear_value distance
      = linear_constant (first.type, tree_to_uhwi (constant) - other);
  linear_define (result, LINEAR_ADD, &first, &distance);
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
  apply (step, where, &value);
  if (value.too_complex)
    m_too_complex = def;
  if (!value.opened && loop_outer (gimple_bb (def)->loop_father)
      && (step.code == BIT_XOR_EXPR || step.code == BIT_IOR_EXPR))
    relate_to_twin (def, where, &value);

  /* The result's own range may complete the proof.  */
  if (linear_may_wrap (&value))
    {
      add_facts (name, where.at, &value);
      apply (step, where, &value);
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
  vec<unsigned> &known = m_known[where.depth];
  unsigned version = SSA_NAME_VERSION (name);
  if (version >= known.length ())
    known.safe_grow_cleared (num_ssa_names);
  if (known[version])
    return m_values[known[version] - 1];
  where.at = SSA_NAME_DEF_STMT (name);
  linear_value value = derive (name, where);
  if (where.level <= MAX_LEVELS)
    {
      m_values.safe_push (value);
      known[version] = m_values.length ();
    }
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
      /* Part of a reference's offset.  With no name it cannot be a leaf.  */
      if (!UNARY_CLASS_P (expr) && !BINARY_CLASS_P (expr))
        return false;
      *value = linear_leaf (linear_type_of (type), 0);
      apply ({ TREE_CODE (expr),
               type,
               { TREE_OPERAND (expr, 0),
                 BINARY_CLASS_P (expr) ? TREE_OPERAND (expr, 1) : NULL_TREE } },
             where, value);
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
  if (m_hidden_address)
    report_refusal (m_hidden_address,
                    "an index that is made from an address is not taken apart");
}
