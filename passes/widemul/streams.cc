/* The stage that gives a limb loop of unknown length a faster version.

       for (i = 0; i < n; i++)
         { t = a[i] * b + r[i] + carry;  r[i] = t;  carry = t >> 64; }

   One limb at a time there is no chain; and even if the source does four, each
   load must wait for the store before it, in case a overlaps r.  The fast
   version does four limbs an iteration, loads first.

   That reorders only loads with earlier stores of the same fast iteration.  All
   addresses advance by the same step, so whether such a pair overlaps depends
   on the distance of two pointers, which one test ahead of the loop can check.
   The test reads only addresses and the trip count.  */

#include "passes/widemul/streams.h"
#include "passes/widemul/block.h"
#include "passes/widemul/stages.h"
#include "passes/widemul/trace.h"
#include "plugin/report.h"

namespace
{

const unsigned MAX_BODY_STATEMENTS = 400;
const unsigned MAX_TESTS = 2;
/* Each takes an update of the whole function's SSA form.  */
const unsigned MAX_FAST_LOOPS = 32;
const HOST_WIDE_INT MAX_OFFSET = 4096;
const HOST_WIDE_INT LIMB_BYTES = WM_LIMB_BITS / BITS_PER_UNIT;
/* A loop that is known to be shorter than this would not repay the test.  */
const HOST_WIDE_INT MIN_LONGEST_RUN = 4 * STREAM_GROUP;

/* The first iteration accesses the limb at BASE + OFFSET.  */
struct limb_access
{
  tree base;
  HOST_WIDE_INT offset;
  bool store_p;
};

struct loop_accesses
{
  auto_vec<limb_access> list;
  HOST_WIDE_INT step = 0;
  tree stored_base = NULL_TREE;
  unsigned stores = 0;
};

bool
small_constant_p (tree value)
{
  return tree_fits_shwi_p (value)
         && IN_RANGE (tree_to_shwi (value), -MAX_OFFSET, MAX_OFFSET);
}

bool
add_access (class loop *loop, gimple *stmt, loop_accesses *accesses)
{
  if (!gimple_assign_single_p (stmt) || gimple_clobber_p (stmt))
    return false;
  bool store_p = gimple_store_p (stmt);
  tree reference
      = store_p ? gimple_assign_lhs (stmt) : gimple_assign_rhs1 (stmt),
      type = TREE_TYPE (reference);
  innermost_loop_behavior address;
  if (TREE_CODE (type) != INTEGER_TYPE || TYPE_PRECISION (type) != WM_LIMB_BITS
      || !ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (type))
      || may_be_nonaddressable_p (reference)
      || !dr_analyze_innermost (&address, reference, loop, stmt)
      || !small_constant_p (address.init) || !small_constant_p (address.step)
      || integer_zerop (address.step))
    return false;

  tree base = fold_build2 (PLUS_EXPR, sizetype,
                           fold_convert (sizetype, address.base_address),
                           fold_convert (sizetype, address.offset));
  if (accesses->list.is_empty ())
    accesses->step = tree_to_shwi (address.step);
  if (store_p && !accesses->stores++)
    accesses->stored_base = base;
  accesses->list.safe_push ({ base, tree_to_shwi (address.init), store_p });
  return accesses->step == tree_to_shwi (address.step)
         && !contains_abnormal_ssa_name_p (base)
         && (!store_p || operand_equal_p (base, accesses->stored_base));
}

/* Returns null if LOOP does nothing but stream limbs, else what is wrong.  */
const char *
read_body (class loop *loop, loop_accesses *accesses)
{
  unsigned statements = 0;
  for (gimple_stmt_iterator it
       = gsi_start_nondebug_after_labels_bb (loop->header);
       !gsi_end_p (it); gsi_next_nondebug (&it))
    {
      gimple *stmt = gsi_stmt (it);
      bool plain = is_gimple_assign (stmt) || is_a<gcond *> (stmt)
                   || gimple_call_internal_p (stmt, IFN_ADD_OVERFLOW)
                   || gimple_call_internal_p (stmt, IFN_SUB_OVERFLOW);
      if (++statements > MAX_BODY_STATEMENTS)
        return "its body is too long";
      if (!plain || gimple_has_side_effects (stmt)
          || stmt_could_throw_p (cfun, stmt)
          || stmt_references_abnormal_ssa_name (stmt))
        return "it has a call, an asm, a volatile access, or may throw";
      if (gimple_vuse (stmt) && !add_access (loop, stmt, accesses))
        return "its accesses must all be of 64-bit limbs, advance by one step "
               "and store to one array; loading a fixed operand ahead of the "
               "loop may help";
    }
  return accesses->stores && accesses->stores < accesses->list.length ()
             ? nullptr
             : "it does not both load and store limbs";
}

/* Whether a value other than a counter goes from one iteration to the next.  */
bool
passes_carry_p (class loop *loop)
{
  for (gphi_iterator it = gsi_start_nonvirtual_phis (loop->header);
       !gsi_end_p (it); gsi_next_nonvirtual_phi (&it))
    {
      tree value = gimple_phi_result (it.phi ());
      affine_iv counter;
      if (INTEGRAL_TYPE_P (TREE_TYPE (value))
          && !simple_iv (loop, loop, value, &counter, true))
        return true;
    }
  return false;
}

/* The distances, from the stored base up to BASE, at which a load from BASE
   would overlap an earlier store of the same fast iteration.  */
struct distances
{
  HOST_WIDE_INT least = HOST_WIDE_INT_MAX, most = HOST_WIDE_INT_MIN;
};

distances
overlapping_distances (const loop_accesses &accesses, unsigned copies,
                       tree base)
{
  distances result;
  unsigned count = accesses.list.length ();
  auto offset = [&] (unsigned i) {
    return accesses.list[i % count].offset
           + HOST_WIDE_INT (i / count) * accesses.step;
  };
  for (unsigned load = 0; load < copies * count; load++)
    if (!accesses.list[load % count].store_p
        && operand_equal_p (accesses.list[load % count].base, base))
      for (unsigned store = 0; store < load; store++)
        if (accesses.list[store % count].store_p)
          {
            result.least = MIN (result.least, offset (store) - offset (load)
                                                  - (LIMB_BYTES - 1));
            result.most = MAX (result.most, offset (store) - offset (load)
                                                + (LIMB_BYTES - 1));
          }
  return result;
}

/* Returns null if the test would be too long, or could never pass.  */
tree
build_independence_test (const loop_accesses &accesses, unsigned copies)
{
  tree test = boolean_true_node;
  auto_vec<tree> seen;
  for (const limb_access &access : accesses.list)
    {
      auto same_p
          = [&] (tree base) { return operand_equal_p (base, access.base); };
      if (std::any_of (seen.begin (), seen.end (), same_p))
        continue;
      seen.safe_push (access.base);
      distances bad = overlapping_distances (accesses, copies, access.base);
      if (bad.least > bad.most)
        continue;
      tree distance = fold_build2 (MINUS_EXPR, sizetype, access.base,
                                   accesses.stored_base);
      distance
          = fold_build2 (MINUS_EXPR, sizetype, distance, size_int (bad.least));
      test = fold_build2 (BIT_AND_EXPR, boolean_type_node, test,
                          fold_build2 (GT_EXPR, boolean_type_node, distance,
                                       size_int (bad.most - bad.least)));
    }
  return seen.length () <= MAX_TESTS + 1 && !integer_zerop (test) ? test
                                                                  : NULL_TREE;
}

/* The reason why the loop of STREAM gets no fast version, or null.  */
const char *
plan_stream (stream_loop *stream)
{
  class loop *loop = stream->loop;
  edge exit = single_exit (loop);
  loop_accesses accesses;
  if (loop->num_nodes != 2 || !exit || exit->src != loop->header
      || (exit->flags & EDGE_COMPLEX) || !empty_block_p (loop->latch)
      || phi_nodes (loop->latch))
    return "it has a branch";
  if (loop->unroll)
    return "it has an unroll pragma";
  if (const char *obstacle = read_body (loop, &accesses))
    return obstacle;
  if (!passes_carry_p (loop))
    return "no carry goes from one iteration to the next";

  tree_niter_desc count;
  if (!number_of_iterations_exit (loop, exit, &count, false)
      || contains_abnormal_ssa_name_p (count.may_be_zero)
      || contains_abnormal_ssa_name_p (count.niter)
      || TYPE_PRECISION (TREE_TYPE (count.niter)) > TYPE_PRECISION (sizetype))
    return "its trip count is not known on entry";
  stream->iterations = fold_build2 (
      PLUS_EXPR, sizetype, fold_convert (sizetype, count.niter), size_one_node);
  stream->copies = MAX (STREAM_GROUP / accesses.stores, 1);

  HOST_WIDE_INT longest = likely_max_stmt_executions_int (loop),
                expected = estimated_stmt_executions_int (loop);
  if ((longest >= 0
       && longest < MIN_LONGEST_RUN / HOST_WIDE_INT (accesses.stores))
      || (expected >= 0 && expected < stream->copies))
    return "it is short";
  tree independent = build_independence_test (accesses, stream->copies);
  if (!independent)
    return "its loads and stores overlap, or are of too many arrays";
  tree counted
      = fold_build1 (TRUTH_NOT_EXPR, boolean_type_node,
                     fold_convert (boolean_type_node, count.may_be_zero));
  stream->test
      = fold_build2 (BIT_AND_EXPR, boolean_type_node, counted, independent);
  return nullptr;
}

} // namespace

unsigned
speed_up_streams (function *fn)
{
  if (!may_unroll_p (fn->decl))
    return 0;
  auto_bitmap limb_loops;
  find_limb_loops (fn, limb_loops);
  unsigned fast_loops = 0, number;
  bitmap_iterator it;
  EXECUTE_IF_SET_IN_BITMAP (limb_loops, 0, number, it)
    {
      stream_loop stream = { get_loop (fn, number), NULL_TREE, 0, NULL_TREE };
      if (stream.loop->inner || !optimize_loop_for_speed_p (stream.loop))
        continue;
      dump_user_location_t place
          = gsi_stmt (gsi_last_nondebug_bb (stream.loop->header));
      if (fast_loops == MAX_FAST_LOOPS)
        {
          report_refusal (place,
                          "further limb loops get no fast version: the limit "
                          "is %u for a function",
                          MAX_FAST_LOOPS);
          break;
        }
      if (const char *obstacle = plan_stream (&stream))
        report_refusal (place, "a limb loop gets no fast version: %s",
                        obstacle);
      else if (claim_rewrite (
                   place,
                   "a limb loop gets a version that does %u limbs at a time",
                   STREAM_GROUP))
        {
          add_fast_loop (stream);
          set_carries_exposed (true);
          fast_loops++;
        }
    }
  return fast_loops ? TODO_cleanup_cfg : 0;
}
