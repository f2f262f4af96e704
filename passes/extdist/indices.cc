/* Finding the narrow induction variables that hide a loop's addresses from GCC,
   and the condition under which they do not wrap.  */

#include "passes/extdist/indices.h"
#include "passes/common/definition.h"
#include "plugin/report.h"

namespace
{

/* A narrower index that might wrap is usually meant to, as in a ring buffer.
   With a wider one, the test itself could overflow.  */
const unsigned MIN_INDEX_BITS = 16;
const unsigned MAX_INDEX_BITS = 32;

const unsigned MAX_USES = 256;
const unsigned MAX_FAMILIES = 8;
const int64_t MAX_SPREAD = 1 << 14;

/* How far an address is followed in search of an extension.  */
const unsigned MAX_STEPS_TO_INDEX = 6;

/* Whether INDEX comes from arithmetic that may wrap.  If it does not, GCC can
   widen it unaided.  */
bool
may_wrap_p (tree index)
{
  gassign *def = defining_assignment (index);
  return !TYPE_OVERFLOW_UNDEFINED (TREE_TYPE (index))
         || (def && gimple_assign_cast_p (def));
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

void
consider_index (loop_indices *found, gimple *stmt, tree *index)
{
  tree type = TREE_TYPE (*index);
  auto same_p = [&] (const index_use &use) { return use.index == index; };
  if (varies_in_loop_p (found->loop, *index) && TREE_CODE (type) == INTEGER_TYPE
      && IN_RANGE (TYPE_PRECISION (type), MIN_INDEX_BITS, MAX_INDEX_BITS)
      && may_wrap_p (*index) && found->uses.length () <= MAX_USES
      && std::none_of (found->uses.begin (), found->uses.end (), same_p))
    found->uses.safe_push ({ stmt, index, 0, 0 });
}

void consider_reference (loop_indices *, gimple *, tree ref, unsigned steps);

/* Considers the extensions that have a constant coefficient in VALUE.  */
void
consider_term (loop_indices *found, tree value, unsigned steps)
{
  gassign *def = defining_assignment (value);
  if (!def || !steps || !varies_in_loop_p (found->loop, value)
      || !wide_type_p (TREE_TYPE (value)))
    return;
  tree_code code = gimple_assign_rhs_code (def);
  tree first = gimple_assign_rhs1 (def), second = gimple_assign_rhs2 (def);
  bool scales = (code == MULT_EXPR || code == LSHIFT_EXPR)
                && TREE_CODE (second) == INTEGER_CST;
  bool adds
      = code == PLUS_EXPR || code == MINUS_EXPR || code == POINTER_PLUS_EXPR;
  if (extension_p (def))
    consider_index (found, def, gimple_assign_rhs1_ptr (def));
  else if (code == ADDR_EXPR)
    consider_reference (found, def, TREE_OPERAND (first, 0), steps - 1);
  else if (adds || scales || code == NEGATE_EXPR || CONVERT_EXPR_CODE_P (code))
    consider_term (found, first, steps - 1);
  if (adds)
    consider_term (found, second, steps - 1);
}

/* The same for the address of REF, an operand of STMT.  */
void
consider_reference (loop_indices *found, gimple *stmt, tree ref, unsigned steps)
{
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF
        && TREE_CODE (array_ref_element_size (ref)) == INTEGER_CST
        && !integer_zerop (array_ref_element_size (ref)))
      {
        consider_term (found, TREE_OPERAND (ref, 1), steps);
        if (integer_zerop (array_ref_low_bound (ref)))
          consider_index (found, stmt, &TREE_OPERAND (ref, 1));
      }
  if (TREE_CODE (ref) == MEM_REF)
    consider_term (found, TREE_OPERAND (ref, 0), steps);
}

/* Whether GCC sees the extension of USE's index as an induction variable.  */
bool
seen_through_p (class loop *loop, const index_use &use)
{
  tree index = *use.index;
  affine_iv iv;
  if (simple_iv (loop, loop, index, &iv, true) && iv.no_overflow)
    return true;
  tree evolution = analyze_scalar_evolution (loop, index);
  return TREE_CODE (chrec_convert (sizetype, evolution, use.stmt, true, index))
         == POLYNOMIAL_CHREC;
}

/* Adds USE, whose index is IV, to FOUND's uses and to a family.  */
void
file_use (loop_indices *found, index_use use, const affine_iv &iv)
{
  tree type = TREE_TYPE (*use.index);
  for (; use.family < found->families.length (); use.family++)
    {
      index_family &family = found->families[use.family];
      if (!types_compatible_p (family.type, type) || family.spread > MAX_SPREAD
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
      found->uses.safe_push ({ use.stmt, use.index, use.family, 0 });
    }
  else
    report_refusal (use.stmt,
                    "an index stays narrow, because its loop has more than %u "
                    "unrelated ones",
                    MAX_FAMILIES);
}

/* A step is signed whatever its type: 0xffffffff walks down.  */
tree
signed_step (const index_family &family)
{
  return fold_convert (signed_type_for (family.type), family.step);
}

tree
at_most (tree a, tree b)
{
  return fold_build2 (LE_EXPR, boolean_type_node, a, b);
}

tree
both (tree a, tree b)
{
  return fold_build2 (TRUTH_AND_EXPR, boolean_type_node, a, b);
}

/* Whether FAMILY's start can move up by TRAVEL, or down if not UP, and stay in
   its type.  TRAVEL is unsigned.  */
tree
can_travel (const index_family &family, bool up, tree travel)
{
  tree type = unsigned_type_for (family.type);
  tree start = fold_convert (type, family.start);
  tree end = fold_convert (type,
                           up ? upper_bound_in_type (family.type, family.type)
                              : lower_bound_in_type (family.type, family.type));
  tree room
      = fold_build2 (MINUS_EXPR, type, up ? end : start, up ? start : end);
  if (TYPE_PRECISION (TREE_TYPE (travel)) > TYPE_PRECISION (type))
    type = TREE_TYPE (travel);
  return at_most (fold_convert (type, travel), fold_convert (type, room));
}

/* Whether FAMILY's indices fit in their type for TURNS steps.  They move one
   way, so it is enough to try both ends.  With 32 bits each for TURNS and the
   step, nothing here overflows.  */
tree
family_fits (const index_family &family, tree turns)
{
  tree step = wide_step (family), spread = size_int (family.spread);
  tree wide_turns = fold_convert (sizetype, turns);
  tree first_fits = can_travel (family, true, spread);
  if (TREE_CODE (step) != INTEGER_CST)
    {
      /* A value below the type's range wraps to one far above it.  */
      tree lowest = fold_convert (
          sizetype, lower_bound_in_type (family.type, family.type));
      tree last = size_binop (
          PLUS_EXPR, size_binop (MINUS_EXPR, wide_start (family), lowest),
          size_binop (MULT_EXPR, step, wide_turns));
      uint64_t highest = (HOST_WIDE_INT_1U << TYPE_PRECISION (family.type)) - 1;
      return both (first_fits,
                   at_most (last, size_int (highest - family.spread)));
    }

  bool up = !tree_int_cst_sign_bit (step);
  tree travel = size_binop (MULT_EXPR, wide_turns,
                            size_int (absu_hwi (TREE_INT_CST_LOW (step))));
  if (up && family.spread)
    return can_travel (family, true, size_binop (PLUS_EXPR, travel, spread));
  /* The usual test needs no wide arithmetic.  */
  if (absu_hwi (TREE_INT_CST_LOW (step)) == 1)
    travel = turns;
  return both (first_fits, can_travel (family, up, travel));
}

} // namespace

void
find_extended_indices (loop_indices *found)
{
  /* The test may read only what decides an address in any case.  So indices
     come from the accesses that every iteration makes, even the last.  */
  class loop *loop = found->loop;
  basic_block last = loop->latch;
  for (edge exit : get_loop_exit_edges (loop))
    last = nearest_common_dominator (CDI_DOMINATORS, last, exit->src);

  basic_block *body = get_loop_body_in_dom_order (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    if (dominated_by_p (CDI_DOMINATORS, last, body[i]))
      for (auto gsi = gsi_start_bb (body[i]); !gsi_end_p (gsi); gsi_next (&gsi))
        for (tree *ref : movable_references (gsi_stmt (gsi)))
          consider_reference (found, gsi_stmt (gsi), *ref, MAX_STEPS_TO_INDEX);
  free (body);
}

void
keep_hidden_indices (loop_indices *found)
{
  if (found->uses.length () > MAX_USES)
    report_refusal (
        found->uses.pop ().stmt,
        "an index stays narrow, because its loop extends more than %u",
        MAX_USES);
  unsigned kept = 0;
  for (const index_use &use : found->uses)
    if (!seen_through_p (found->loop, use))
      found->uses[kept++] = use;
  found->uses.truncate (kept);
}

void
sort_into_families (loop_indices *found)
{
  auto_vec<index_use> candidates;
  candidates.safe_splice (found->uses);
  found->uses.truncate (0);
  affine_iv iv;
  for (const index_use &use : candidates)
    if (simple_iv (found->loop, found->loop, *use.index, &iv, true)
        && !integer_zerop (iv.step) && !contains_abnormal_ssa_name_p (iv.base)
        && !contains_abnormal_ssa_name_p (iv.step))
      file_use (found, use, iv);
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
      if (number_of_iterations_exit_assumptions (found->loop, exit, &count,
                                                 nullptr)
          && TYPE_PRECISION (TREE_TYPE (count.niter)) <= LINEAR_PRECISION
          && !contains_abnormal_ssa_name_p (count.niter)
          && !contains_abnormal_ssa_name_p (count.assumptions)
          && (!found->turns || integer_onep (count.assumptions)))
        {
          found->turns = fold_convert (
              unsigned_type_for (TREE_TYPE (count.niter)), count.niter);
          found->assumptions = count.assumptions;
        }
    }
  if (!found->turns)
    return false;

  gimple *entry = gsi_stmt (gsi_start_phis (found->loop->header));
  int64_t most_turns = reader.range (found->turns, entry).max;
  for (index_family &family : found->families)
    family.proved = linear_walk_fits (
        linear_type_of (family.type), reader.range (family.start, entry),
        reader.range (signed_step (family), entry), most_turns, family.spread);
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

tree
no_wrap_condition (const loop_indices &found)
{
  tree condition = boolean_true_node;
  bool tested = false;
  for (const index_family &family : found.families)
    if (!family.proved)
      {
        condition = both (condition, family_fits (family, found.turns));
        tested = true;
      }

  tree type = TREE_TYPE (found.turns);
  if (tested && TYPE_PRECISION (type) > MAX_INDEX_BITS)
    condition = both (condition,
                      at_most (found.turns, build_int_cst (type, UINT32_MAX)));
  return both (condition, fold_convert (boolean_type_node, found.assumptions));
}
