/* How far a signed type's promise not to overflow can be believed.

   The source does not overflow, but GCC's statements may.  It regroups sums
   without making them unsigned, so that a partial result wraps and the next
   step wraps back; and it computes i + 1 ahead of the test or call that guards
   it.  Three rules keep that from mattering.

   1. Regrouping is by identities of the integers.  So an index that the program
      uses equals its expression, evaluated with no bounds, whichever steps
      wrap; and two indices differ by what their forms say.  All that can go
      wrong is to extend a partial result.  A leaf is therefore extended only if
      it is whole by its origin, or the program extends it too.  This rule needs
      no list of GCC's passes.

   2. A partial result that GCC folds to a constant leaves no trace: with it,
      x + INT_MAX + INT_MAX is x - 2.  Nor does a sum that was meant to wrap,
      once it is replaced by a signed twin that was computed ahead of its guard.
      Both are looked for beforehand, and no type is believed in a function
      where either can reach an index.

   3. The vectorizer and strength reduction make constants of their own, such as
      the sum of all of a counter's steps.  One that has wrapped is nearly
      always large, and the rest are known by their temporaries' names.  */

#include "passes/address/overflow.h"
#include "passes/address/linear.h"
#include "plugin/report.h"

namespace
{

/* Marks a function that has passed the survey.  No source can spell it.  */
const char BELIEVED[] = "opfuse no overflow";

/* No address gains from a larger constant.  */
const uint64_t MAX_BELIEVED_CONSTANT = 1 << 24;

/* How many partial results of one sum accumulator_p follows.  */
const unsigned MAX_PARTIAL_RESULTS = 64;

bool
narrow_name_p (tree operand)
{
  return TREE_CODE (operand) == SSA_NAME
         && INTEGRAL_TYPE_P (TREE_TYPE (operand))
         && TYPE_PRECISION (TREE_TYPE (operand)) < LINEAR_PRECISION;
}

/* Whether STMT can be a step of a sum or product.  */
bool
accumulates_p (gimple *stmt)
{
  if (!is_gimple_assign (stmt))
    return is_a<gphi *> (stmt);
  tree_code code = gimple_assign_rhs_code (stmt);
  return code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR
         || code == NEGATE_EXPR || (code == SSA_NAME && !gimple_vuse (stmt));
}

/* Whether DEF carries a value round a loop that does nothing with it but
   accumulate.  Nothing there sees the partial results, so vectorization, loop
   interchange and the removal of tail recursion are free to reorder them.  */
bool
accumulator_p (gimple *def)
{
  class loop *loop = gimple_bb (def)->loop_father;
  if (!is_a<gphi *> (def) || gimple_bb (def) != loop->header)
    return false;

  auto_vec<tree, MAX_PARTIAL_RESULTS> results;
  results.quick_push (gimple_phi_result (def));
  for (unsigned i = 0; i < results.length (); i++)
    {
      imm_use_iterator iter;
      use_operand_p use;
      FOR_EACH_IMM_USE_FAST (use, iter, results[i])
        {
          gimple *user = USE_STMT (use);
          if (is_gimple_debug (user)
              || !flow_bb_inside_loop_p (loop, gimple_bb (user)))
            continue;
          if (!accumulates_p (user))
            return false;
          tree result = is_a<gphi *> (user) ? gimple_phi_result (user)
                                            : gimple_assign_lhs (user);
          if (results.contains (result))
            continue;
          if (results.length () == MAX_PARTIAL_RESULTS)
            return true;
          results.quick_push (result);
        }
    }
  return true;
}

/* Whether DEF converts arithmetic that may wrap, as in (int) (i + 1u).  */
bool
converts_wrapping_sum_p (gimple *def)
{
  if (!gimple_assign_cast_p (def))
    return false;
  tree source = gimple_assign_rhs1 (def);
  return TREE_CODE (source) == SSA_NAME && INTEGRAL_TYPE_P (TREE_TYPE (source))
         && TYPE_PRECISION (TREE_TYPE (source))
                >= TYPE_PRECISION (TREE_TYPE (gimple_assign_lhs (def)))
         && accumulates_p (SSA_NAME_DEF_STMT (source));
}

/* Whether a form may come to be read through DEF.  */
bool
passes_on_wraps_p (gimple *def)
{
  if (!is_gimple_assign (def))
    return is_a<gphi *> (def);
  tree_code code = gimple_assign_rhs_code (def);
  return accumulates_p (def) || CONVERT_EXPR_CODE_P (code)
         || code == BIT_NOT_EXPR || code == BIT_IOR_EXPR || code == BIT_XOR_EXPR
         || code == LSHIFT_EXPR;
}

/* The definition of a value that rule 2 is about, or null.  */
gimple *
find_hidden_wrap (function *fn)
{
  auto_vec<tree> pending;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      find_extended_names (gsi_stmt (gsi), pending);

  auto_sbitmap seen (num_ssa_names);
  bitmap_clear (seen);
  while (!pending.is_empty ())
    {
      tree name = pending.pop ();
      gimple *def = SSA_NAME_DEF_STMT (name);
      if (bitmap_bit_p (seen, SSA_NAME_VERSION (name))
          || !passes_on_wraps_p (def))
        continue;
      bitmap_set_bit (seen, SSA_NAME_VERSION (name));
      if (promises_no_overflow_p (TREE_TYPE (name))
          && (accumulator_p (def) || converts_wrapping_sum_p (def)))
        return def;

      ssa_op_iter iter;
      use_operand_p use;
      FOR_EACH_PHI_OR_STMT_USE (use, def, iter, SSA_OP_USE)
        if (narrow_name_p (USE_FROM_PTR (use)))
          pending.safe_push (USE_FROM_PTR (use));
    }
  return nullptr;
}

/* Whether OPERAND is a temporary of GCC's whose name starts with PREFIX.  */
bool
temporary_p (tree operand, const char *prefix)
{
  if (!operand || TREE_CODE (operand) != SSA_NAME)
    return false;
  tree variable = SSA_NAME_VAR (operand);
  tree identifier = SSA_NAME_IDENTIFIER (operand);
  return identifier && (!variable || DECL_ARTIFICIAL (variable))
         && !strncmp (IDENTIFIER_POINTER (identifier), prefix, strlen (prefix));
}

bool
large_constant_p (tree operand)
{
  return operand && tree_fits_shwi_p (operand)
         && absu_hwi (tree_to_shwi (operand)) > MAX_BELIEVED_CONSTANT;
}

} // namespace

bool
promises_no_overflow_p (tree type)
{
  return INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) < LINEAR_PRECISION
         && TYPE_OVERFLOW_UNDEFINED (type);
}

unsigned
survey_signed_arithmetic (function *fn)
{
  tree &attributes = DECL_ATTRIBUTES (fn->decl);
  if (lookup_attribute (BELIEVED, attributes))
    return 0;
  gimple *wrap = find_hidden_wrap (fn);
  if (!wrap)
    attributes = tree_cons (get_identifier (BELIEVED), NULL_TREE, attributes);
  else if (dumping_details_p ())
    {
      fputs ("Signed indices need proofs, since GCC may hide a wrap in ",
             dump_file);
      print_gimple_stmt (dump_file, wrap, 0);
    }
  return 0;
}

bool
keeps_to_its_type_p (gassign *def)
{
  if (!lookup_attribute (BELIEVED, DECL_ATTRIBUTES (cfun->decl))
      || temporary_p (gimple_assign_lhs (def), "tmp."))
    return false;
  for (tree operand : { gimple_assign_rhs1 (def), gimple_assign_rhs2 (def) })
    if (large_constant_p (operand) || temporary_p (operand, "slsr"))
      return false;
  return true;
}

bool
whole_by_origin_p (tree name)
{
  gimple *def = SSA_NAME_DEF_STMT (name);
  tree variable = SSA_NAME_VAR (name);
  if (SSA_NAME_IS_DEFAULT_DEF (name)
      || (variable && !DECL_ARTIFICIAL (variable)))
    return true;
  if (is_gimple_call (def))
    return !gimple_call_internal_p (def);
  if (!is_gimple_assign (def))
    return false;
  switch (gimple_assign_rhs_code (def))
    {
    CASE_CONVERT:
      return TYPE_PRECISION (TREE_TYPE (gimple_assign_rhs1 (def)))
             < TYPE_PRECISION (TREE_TYPE (name));
    case FIX_TRUNC_EXPR:
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
    case BIT_AND_EXPR:
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
    case MIN_EXPR:
    case MAX_EXPR:
    case ABS_EXPR:
      return true;
    default:
      /* A load.  */
      return gimple_vuse (def) != NULL_TREE;
    }
}

void
find_extended_names (gimple *stmt, vec<tree> &indices)
{
  if (!is_gimple_assign (stmt) && !is_gimple_call (stmt))
    return;
  auto add = [&] (tree operand) {
    if (narrow_name_p (operand))
      indices.safe_push (operand);
  };
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    {
      tree ref = gimple_op (stmt, i);
      if (ref && TREE_CODE (ref) == ADDR_EXPR)
        ref = TREE_OPERAND (ref, 0);
      for (; ref && handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
        if (TREE_CODE (ref) == ARRAY_REF)
          add (TREE_OPERAND (ref, 1));
    }

  if (!is_gimple_assign (stmt))
    return;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree_code code = gimple_assign_rhs_code (stmt);
  if (!INTEGRAL_TYPE_P (type) || TYPE_PRECISION (type) < LINEAR_PRECISION)
    return;
  if (CONVERT_EXPR_CODE_P (code))
    add (gimple_assign_rhs1 (stmt));
  else if (code == WIDEN_MULT_EXPR || code == WIDEN_MULT_PLUS_EXPR
           || code == WIDEN_MULT_MINUS_EXPR)
    {
      add (gimple_assign_rhs1 (stmt));
      add (gimple_assign_rhs2 (stmt));
    }
}
