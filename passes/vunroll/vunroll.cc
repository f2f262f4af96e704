/* vunroll: short vector loops as straight-line code, and their arrays in
   registers.

   At -O2 GCC unrolls a loop only if the code shrinks, so in

       uint8x16x4_t v = vld4q_u8 (src);
       for (int c = 0; c < 4; c++)
         v.val[c] = vqtbl1q_u8 (table, v.val[c]);
       vst4q_u8 (dst, v);

   the four vectors go to the stack, and each is loaded and stored again.  Here:

   1. survey.cc runs each loop on a model (walk.h), and finds where each local
      array is mentioned (arrays.h).  core/plan.c chooses among them.
   2. copy.cc replaces the chosen loops by what they do.
   3. promote.cc gives each element of the chosen arrays a register.
   4. delay-line.cc unrolls loops that pass values along a line of variables.
   5. exceptions.cc keeps floating-point operations from vanishing.

   Each of those files has its part of the legality argument, and so have
   environment.cc, for rounding modes, and selects.cc, for timing.

   Setting loop->unroll ahead of GCC's own unroller would be far less code.  But
   the threader, the vectorizer, contraction and the warnings would then all see
   code that stock GCC never gives them.  This runs after the last of those, and
   calls none of GCC's simplifiers, which might undo its lowering.  */

#include "passes/common/dead-code.h"
#include "passes/common/unrolling.h"
#include "passes/vunroll/copy.h"
#include "passes/vunroll/core/plan.h"
#include "passes/vunroll/delay-line.h"
#include "passes/vunroll/exceptions.h"
#include "passes/vunroll/promote.h"
#include "passes/vunroll/selects.h"
#include "passes/vunroll/survey.h"
#include "plugin/floating-point.h"
#include "plugin/report.h"

namespace
{

/* The model is of AArch64's registers and addresses.  */
bool
suits_target ()
{
#if OPFUSE_AARCH64
  return !BYTES_BIG_ENDIAN && !STRICT_ALIGNMENT && POINTER_SIZE == 64;
#else
  return false;
#endif
}

/* A sanitizer has to see each access, a walk knows no other way out of a
   statement than its end, and its sums never trap.  */
bool
walkable_p (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (bb_has_abnormal_pred (bb))
      return false;
  return !flag_sanitize && !flag_trapv && !fn->can_throw_non_call_exceptions
         && may_unroll_p () && optimize_function_for_speed_p (fn);
}

/* exceptions.cc trusts that the iterations of the other loops stay apart.  */
bool
loses_exceptions_later_p (function *fn)
{
  for (class loop *loop : *get_loops (fn))
    if (loop && unrolled_later_p (loop))
      {
        if (!raises_exceptions_p (fn))
          return false;
        report_refusal (loop_location (loop),
                        "nothing is unrolled, lest GCC unroll this loop too "
                        "and drop floating-point exceptions");
        return true;
      }
  return false;
}

bool
has_vectors_p (function *fn)
{
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME (version, name, fn)
    if (VECTOR_TYPE_P (TREE_TYPE (name)))
      return true;
  return false;
}

int
estimate_size (function *fn)
{
  int size = 0;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto it = gsi_start_bb (bb); !gsi_end_p (it); gsi_next (&it))
      size += size_of (gsi_stmt (it));
  return size;
}

/* Once the addresses of an array are gone, what is left of it may live in a
   tuple of registers.  */
void
clean_up (const vec<gimple *> &copies, block_set &select_arms)
{
  keep_unused_results (select_arms);
  auto_bitmap names;
  for (tree name : defined_names ())
    bitmap_set_bit (names, SSA_NAME_VERSION (name));
  remove_unused_names (names);
  execute_update_addresses_taken ();
  keep_exceptions (copies, select_arms);
  join_edges_early ();
}

unsigned
unroll_vector_loops (function *fn)
{
  if (!walkable_p (fn) || !(has_loops_p (fn) || has_vectors_p (fn))
      || loses_exceptions_later_p (fn))
    return 0;
  calculate_dominance_info (CDI_DOMINATORS);
  block_set select_arms;
  find_select_arms (&select_arms);
  auto_vec<class loop *> loops;
  auto_vec<tree> arrays;
  int budget = vu_budget_for (estimate_size (fn));
  if (has_vectors_p (fn))
    plan_function (select_arms, &loops, &arrays, &budget);

  auto_vec<gimple *> copies;
  if (!loops.is_empty ())
    {
      unroll_loops (loops, &copies);
      cleanup_tree_cfg (TODO_update_ssa_only_virtuals);
      calculate_dominance_info (CDI_DOMINATORS);
    }
  bool has_changed = promote_arrays (arrays, select_arms) || !loops.is_empty ();
  has_changed |= unroll_delay_lines (budget, &copies);
  if (!has_changed)
    return 0;
  cleanup_tree_cfg (TODO_update_ssa_only_virtuals);
  clean_up (copies, select_arms);
  return TODO_update_ssa_only_virtuals | TODO_cleanup_cfg
         | TODO_remove_unused_locals;
}

const pass_stage stages[] = {
  { "vunroll", GIMPLE_PASS, PASS_POS_INSERT_AFTER, "optimized",
    unroll_vector_loops },
};

} // namespace

extern const pass_description vunroll_pass
    = { "vunroll", "short vector loops unrolled, and their arrays in registers",
        suits_target, stages, ARRAY_SIZE (stages) };
