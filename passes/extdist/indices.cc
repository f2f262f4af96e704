/* Finding the narrow induction variables that hide a loop's addresses from GCC,
   and the condition under which they do not wrap.  */

#include "passes/extdist/indices.h"

namespace
{

/* A narrower index that might wrap is usually meant to, as in a ring buffer.
   With a wider one, the test itself could overflow.  */
const unsigned MIN_INDEX_BITS = 16;
const unsigned MAX_INDEX_BITS = 32;

const unsigned MAX_FAMILIES = 8;
const int64_t MAX_SPREAD = 1 << 14;

/* How far an extension is followed in search of an address.  */
const unsigned MAX_STEPS_TO_ADDRESS = 4;

bool
leads_to_address_p (tree value, unsigned steps = MAX_STEPS_TO_ADDRESS)
{
  imm_use_iterator iter;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, iter, value)
    {
      gassign *user = dyn_cast<gassign *> (USE_STMT (use));
      if (!user)
        continue;
      tree_code code = gimple_assign_rhs_code (user);
      if (code == POINTER_PLUS_EXPR
          || (gimple_vuse (user) && gimple_assign_rhs1 (user) != value))
        return true;
      bool linear = code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR
                    || code == LSHIFT_EXPR || code == NEGATE_EXPR
                    || CONVERT_EXPR_CODE_P (code);
      if (linear && steps && leads_to_address_p (gimple_assign_lhs (user), steps - 1))
        return true;
    }
  return false;
}

/* Whether A - B is a small constant, modulo the range of their type.  */
bool
small_difference_p (tree a, tree b, int64_t *difference)
{
  tree type = unsigned_type_for (TREE_TYPE (a));
  aff_tree left, right;
  tree_to_aff_combination (fold_convert (type, a), type, &left);
  tree_to_aff_combination (fold_convert (type, b), type, &right);
  aff_combination_scale (&right, -1);
  aff_combination_add (&left, &right);
  widest_int constant;
  if (!aff_combination_const_p (&left) || !left.offset.is_constant (&constant))
    return false;
  *difference = wi::sext (constant, TYPE_PRECISION (type)).to_shwi ();
  return absu_hwi (*difference) <= MAX_SPREAD;
}

/* Files the index at *INDEX, which STMT extends, if it is an induction variable
   and GCC does not see its extension as one.  */
void
consider_index (loop_indices *found, gimple *stmt, tree *index)
{
  class loop *loop = found->loop;
  tree type = TREE_TYPE (*index);
  affine_iv iv;
  if (!varies_in_loop_p (loop, *index) || TREE_CODE (type) != INTEGER_TYPE
      || !IN_RANGE (TYPE_PRECISION (type), MIN_INDEX_BITS, MAX_INDEX_BITS)
      || !simple_iv (loop, loop, *index, &iv, true) || integer_zerop (iv.step)
      || iv.no_overflow || contains_abnormal_ssa_name_p (iv.base)
      || contains_abnormal_ssa_name_p (iv.step))
    return;
  tree evolution = analyze_scalar_evolution (loop, *index);
  if (TREE_CODE (chrec_convert (sizetype, evolution, stmt, true, *index))
      == POLYNOMIAL_CHREC)
    return;

  index_use use = { stmt, index, 0, 0 };
  for (; use.family < found->families.length (); use.family++)
    {
      index_family &family = found->families[use.family];
      if (!types_compatible_p (family.type, type)
          || !operand_equal_p (family.step, iv.step, 0)
          || !small_difference_p (iv.base, family.start, &use.offset))
        continue;
      if (use.offset < 0)
        {
          for (index_use &other : found->uses)
            if (other.family == use.family)
              other.offset -= use.offset;
          family.start = iv.base;
          family.spread -= std::exchange (use.offset, 0);
        }
      family.spread = MAX (family.spread, use.offset);
      found->uses.safe_push (use);
      return;
    }
  if (use.family < MAX_FAMILIES)
    {
      found->families.safe_push ({ type, iv.base, iv.step, 0, false });
      found->uses.safe_push ({ stmt, index, use.family, 0 });
    }
}

/* A step is signed whatever its type: 0xffffffff walks down.  */
tree
signed_step (const index_family &family)
{
  return fold_convert (signed_type_for (family.type), family.step);
}

/* Zero if the wide VALUE fits in TYPE.  */
tree
excess (tree value, tree type)
{
  tree lowest = fold_convert (sizetype, lower_bound_in_type (type, type));
  return fold_build2 (RSHIFT_EXPR, sizetype,
                      fold_build2 (MINUS_EXPR, sizetype, value, lowest),
                      size_int (TYPE_PRECISION (type)));
}

} // namespace

void
find_hidden_indices (loop_indices *found)
{
  basic_block *body = get_loop_body_in_dom_order (found->loop);
  for (unsigned i = 0; i < found->loop->num_nodes; i++)
    for (auto gsi = gsi_start_nondebug_bb (body[i]); !gsi_end_p (gsi);
         gsi_next_nondebug (&gsi))
      {
        gimple *stmt = gsi_stmt (gsi);
        if (extension_p (stmt) && leads_to_address_p (gimple_assign_lhs (stmt)))
          consider_index (found, stmt, gimple_assign_rhs1_ptr (stmt));
        else if (tree *whole = movable_reference (stmt))
          for (tree ref = *whole; handled_component_p (ref);
               ref = TREE_OPERAND (ref, 0))
            if (TREE_CODE (ref) == ARRAY_REF
                && integer_zerop (array_ref_low_bound (ref)))
              consider_index (found, stmt, &TREE_OPERAND (ref, 1));
      }
  free (body);
}

bool
bound_indices (loop_indices *found, form_reader &reader)
{
  /* Any exit that is tested in every iteration gives a bound.  Where its count
     is invalid because the loop stops at once, any bound will do.  */
  found->turns = NULL_TREE;
  for (edge exit : get_loop_exit_edges (found->loop))
    {
      tree_niter_desc count;
      if (number_of_iterations_exit_assumptions (found->loop, exit, &count, nullptr)
          && TYPE_PRECISION (TREE_TYPE (count.niter)) <= LINEAR_PRECISION
          && !contains_abnormal_ssa_name_p (count.niter)
          && !contains_abnormal_ssa_name_p (count.assumptions)
          && (!found->turns || integer_onep (count.assumptions)))
        {
          found->turns = count.niter;
          found->assumptions = count.assumptions;
        }
    }
  if (!found->turns)
    return false;

  gimple *entry = gsi_stmt (gsi_start_phis (found->loop->header));
  int64_t most_turns = reader.range (found->turns, entry).max;
  for (index_family &family : found->families)
    family.proved = integer_onep (found->assumptions)
                    && linear_walk_fits (linear_type_of (family.type),
                                         reader.range (family.start, entry),
                                         reader.range (signed_step (family), entry),
                                         most_turns, family.spread);
  return true;
}

tree
wide_start (const index_family &family)
{
  return fold_convert (sizetype, fold_convert (family.type, family.start));
}

tree
wide_step (const index_family &family)
{
  return fold_convert (sizetype, signed_step (family));
}

/* An index moves one way, so it fits throughout if it does at both ends.  The
   sums are exact enough: with 32 bits for the turns and for a signed step, none
   is far enough from 0 to wrap around to a value that fits.  */
tree
wrap_witness (const loop_indices &found)
{
  tree witness = size_zero_node;
  auto require = [&] (tree zero) {
    witness = fold_build2 (BIT_IOR_EXPR, sizetype, witness, zero);
  };
  auto plus = [] (tree a, tree b) {
    return fold_build2 (PLUS_EXPR, sizetype, a, b);
  };

  tree turns = fold_convert (sizetype, found.turns);
  for (const index_family &family : found.families)
    {
      if (family.proved)
        continue;
      tree first = wide_start (family), spread = size_int (family.spread);
      tree last = plus (first, fold_build2 (MULT_EXPR, sizetype, wide_step (family), turns));
      bool known = TREE_CODE (family.step) == INTEGER_CST;
      bool rises = known && !tree_int_cst_sign_bit (family.step);
      bool falls = known && !rises;
      if (!falls)
        require (excess (plus (last, spread), family.type));
      if (!rises && (falls || family.spread))
        require (excess (last, family.type));
      if (!rises && family.spread)
        require (excess (plus (first, spread), family.type));
    }
  if (integer_zerop (witness) && integer_onep (found.assumptions))
    return witness;

  if (TYPE_PRECISION (TREE_TYPE (found.turns)) > MAX_INDEX_BITS)
    require (fold_build2 (RSHIFT_EXPR, sizetype, turns, size_int (MAX_INDEX_BITS)));
  require (fold_convert (sizetype, invert_truthvalue (found.assumptions)));
  return witness;
}
