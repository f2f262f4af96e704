/* Reading GIMPLE as linear forms.  linear.c makes the proofs; this file gives
   it the operations and the facts: which arithmetic may not overflow, value
   ranges, known bits and array bounds.

   A name is read once, with the facts that hold at its definition, so its form
   is good wherever the name can be used.  */

#include "passes/address/reader.h"

namespace
{

/* Definitions that are further from the expression being read are leaves.  */
const unsigned MAX_LEVELS = 32;

/* How many of the accesses that a name indexes are remembered.  */
const unsigned MAX_SUBSCRIPTS = 8;

/* How far regrouped_p looks through conversions and PHIs.  */
const unsigned MAX_STEPS_TO_REGROUPING = 2;
const unsigned MAX_PHI_ARGUMENTS = 8;

/* How many partial results of one sum accumulator_p follows.  */
const unsigned MAX_PARTIAL_RESULTS = 64;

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

/* Whether NAME is a temporary of GCC's whose name starts with PREFIX.  */
bool
temporary_p (tree name, const char *prefix)
{
  tree variable = SSA_NAME_VAR (name), identifier = SSA_NAME_IDENTIFIER (name);
  return identifier && (!variable || DECL_ARTIFICIAL (variable))
         && !strncmp (IDENTIFIER_POINTER (identifier), prefix, strlen (prefix));
}

/* Whether STMT can be a step of a sum or product that a loop carries.  */
bool
accumulates_p (gimple *stmt)
{
  if (!is_gimple_assign (stmt))
    return is_a<gphi *> (stmt);
  tree_code code = gimple_assign_rhs_code (stmt);
  return code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR
         || code == NEGATE_EXPR || code == SSA_NAME;
}

/* Whether NAME is carried round its loop, which does nothing with it but
   accumulate.  Nothing there sees the partial results, so GCC is free to have
   reordered them, as loop interchange and the removal of tail recursion do.  */
bool
accumulator_p (tree name)
{
  basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (name));
  if (!bb || !loop_outer (bb->loop_father))
    return false;

  bool carried = false;
  auto_vec<tree, MAX_PARTIAL_RESULTS> results;
  results.quick_push (name);
  for (unsigned i = 0; i < results.length (); i++)
    {
      imm_use_iterator iter;
      use_operand_p use;
      FOR_EACH_IMM_USE_FAST (use, iter, results[i])
        {
          gimple *user = USE_STMT (use);
          if (is_gimple_debug (user)
              || !flow_bb_inside_loop_p (bb->loop_father, gimple_bb (user)))
            continue;
          if (!accumulates_p (user) || gimple_vuse (user))
            return false;
          gphi *phi = dyn_cast<gphi *> (user);
          carried |= phi && gimple_bb (phi) == bb->loop_father->header;
          tree result
              = phi ? gimple_phi_result (phi) : gimple_assign_lhs (user);
          if (results.contains (result))
            continue;
          if (results.length () == MAX_PARTIAL_RESULTS)
            return true;
          results.quick_push (result);
        }
    }
  return carried;
}

/* Whether OPERAND may be a partial result that the source does not have.  GCC
   regroups signed arithmetic without making it unsigned, so such a value can
   wrap, and the operation that uses it wrap back.  Strength reduction makes
   steps such as 5 * stride.  Vectorization, predictive commoning and the
   removal of tail recursion add up a sum in another order.  */
bool
regrouped_p (tree operand, unsigned steps = MAX_STEPS_TO_REGROUPING)
{
  if (!operand || TREE_CODE (operand) != SSA_NAME)
    return false;
  for (const char *prefix :
       { "slsr", "stmp", "add_acc", "mult_acc", "predreastmp" })
    if (temporary_p (operand, prefix))
      return true;
  if (accumulator_p (operand))
    return true;

  gimple *def = SSA_NAME_DEF_STMT (operand);
  if (gphi *phi = dyn_cast<gphi *> (def))
    {
      if (gimple_bb (phi) == gimple_bb (phi)->loop_father->header)
        return false;
      unsigned count = MIN (gimple_phi_num_args (phi), MAX_PHI_ARGUMENTS);
      for (unsigned i = 0; steps && i < count; i++)
        if (regrouped_p (gimple_phi_arg_def (phi, i), steps - 1))
          return true;
      return false;
    }
  if (!is_gimple_assign (def))
    return gimple_call_internal_p (def, IFN_REDUC_PLUS);
  tree source = gimple_assign_rhs1 (def);
  if (TREE_CODE (source) == BIT_FIELD_REF)
    return VECTOR_TYPE_P (TREE_TYPE (TREE_OPERAND (source, 0)));
  return steps && gimple_assign_cast_p (def) && regrouped_p (source, steps - 1);
}

/* Whether DEF's type can be believed if it says that DEF does not overflow.
   The vectorizer's "tmp" is a counter's start plus all its steps at once.  */
bool
keeps_to_its_type_p (gassign *def)
{
  tree result = gimple_assign_lhs (def);
  return !temporary_p (result, "tmp.") && !regrouped_p (result, 0)
         && !regrouped_p (gimple_assign_rhs1 (def))
         && !regrouped_p (gimple_assign_rhs2 (def));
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

unsigned
name_accumulators (function *fn)
{
  if (!in_lto_p)
    return 0;
  unsigned i;
  tree name;
  FOR_EACH_SSA_NAME (i, name, fn)
    {
      tree type = TREE_TYPE (name);
      if (!SSA_NAME_IDENTIFIER (name) && !SSA_NAME_VAR (name)
          && INTEGRAL_TYPE_P (type) && !wide_type_p (type)
          && TYPE_OVERFLOW_UNDEFINED (type) && accumulator_p (name))
        SET_SSA_NAME_VAR_OR_IDENTIFIER (name, get_identifier ("add_acc"));
    }
  return 0;
}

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
form_reader::find_subscripts ()
{
  m_found_subscripts = true;
  hash_map<tree, unsigned> counts;
  for (gimple *stmt : m_layout.statements ())
    for (tree *whole : movable_references (stmt))
      for (tree ref = *whole; handled_component_p (ref);
           ref = TREE_OPERAND (ref, 0))
        {
          linear_range bounds;
          if (TREE_CODE (ref) != ARRAY_REF || !subscript_bounds (ref, &bounds))
            continue;
          tree index = TREE_OPERAND (ref, 1);
          if (TREE_CODE (index) != SSA_NAME
              || counts.get_or_insert (index)++ >= MAX_SUBSCRIPTS)
            continue;
          int *first = m_first_subscript.get (index);
          m_subscripts.safe_push ({ stmt, bounds, first ? *first : -1 });
          m_first_subscript.put (index, m_subscripts.length () - 1);
        }
}

/* Restricts VALUE, which is that of EXPR, by what is known when AT runs.  */
void
form_reader::add_facts (tree expr, gimple *at, linear_value *value)
{
  if (TREE_CODE (expr) != SSA_NAME || POINTER_TYPE_P (TREE_TYPE (expr)))
    return;
  linear_restrict (value, range (expr, at), get_nonzero_bits (expr).to_uhwi ());

  if (!m_found_subscripts)
    find_subscripts ();
  int *first = m_first_subscript.get (expr);
  for (int i = first ? *first : -1; i >= 0; i = m_subscripts[i].next)
    if (dominates_p (m_subscripts[i].access, at)
        || m_layout.run_together_p (m_subscripts[i].access, at))
      linear_restrict (value, m_subscripts[i].bounds, UINT64_MAX);
}

/* Defines RESULT by STEP, if that is linear.  TRUST_TYPE says whether a type
   whose overflow is undefined may be taken at its word.  */
void
form_reader::apply (const operation &step, bool trust_type, context where,
                    linear_value *result)
{
  linear_type type = linear_type_of (step.type);
  bool wide = wide_type_p (step.type);
  bool no_overflow = trust_type && !wide && TYPE_OVERFLOW_UNDEFINED (step.type);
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
      if (!POINTER_TYPE_P (step.type))
        binary (LINEAR_OR, true);
      return;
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
  if (!def || where.level > MAX_LEVELS)
    return value;

  tree type = TREE_TYPE (name);
  operation step = { gimple_assign_rhs_code (def),
                     type,
                     { gimple_assign_rhs1 (def), gimple_assign_rhs2 (def),
                       gimple_assign_rhs3 (def) } };
  bool trust_type = keeps_to_its_type_p (def);
  apply (step, trust_type, where, &value);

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
dump_form (FILE *file, const form_reader &reader, const linear_form &form)
{
  for (unsigned i = 0; i < form.count; i++)
    {
      const linear_term &term = form.terms[i];
      if (term.coefficient != 1)
        fprintf (file, "%" PRId64 " * ", (int64_t)term.coefficient);
      print_generic_expr (file, reader.leaf (term.leaf));
      if (term.factor)
        {
          fputs (" * ", file);
          print_generic_expr (file, reader.leaf (term.factor));
        }
      fputs (" + ", file);
    }
  fprintf (file, "%" PRId64 "\n", (int64_t)form.constant);
}
