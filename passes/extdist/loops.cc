/* Giving loops wide indices, behind a test if the narrow ones might wrap.

     for (unsigned i = 0; i < n; i++)      if ((size_t) off + n - 1 <= UINT_MAX)
       s += p[off + i];              ->      for (size_t j = off; ...; j++)
                                               s += p[j];
                                           else
                                             the loop as it was

   Legality.  In iteration n a narrow index is START + STEP * n + k, wrapped. If
   that integer fits in the index's type for every n up to the loop's last, it
   is the index, and so is its extension.  The test is of START, STEP and the
   number of iterations only, which already decide the loop's addresses and
   length.  GCC works those out, but is given no reason to think that anything
   does not wrap (wrapping-view.h), and cannot decide the test later
   (preheader.cc).

   A copy that is worth having only if it is vectorized is made on approval: its
   test goes through IFN_LOOP_DIST_ALIAS, which the vectorizer turns into
   "false" unless it succeeds.  */

#include "passes/address/dump.h"
#include "passes/common/dead-code.h"
#include "passes/common/unplaced.h"
#include "passes/extdist/preheader.h"
#include "passes/extdist/stages.h"
#include "plugin/own-tests.h"
#include "plugin/report.h"
#include "plugin/state.h"

namespace
{

struct loop_changes
{
  bool any;
};

bool &
has_wide_loops ()
{
  return state_of<loop_changes, lifetime::function> ().any;
}

/* Calls PLACE for each test that has no location, with that of the code before
   it.  */
void
place_tests (function *fn, void (*place) (gimple *, location_t))
{
  for_each_unplaced (fn, [&] (gimple *stmt, location_t last) {
    if (is_a<gcond *> (stmt)
        && !VECTOR_TYPE_P (TREE_TYPE (gimple_cond_lhs (stmt))))
      place (stmt, last);
  });
}

/* Makes PLAN's loop run only if its condition holds, and a copy otherwise.  */
bool
keep_narrow_copy (loop_plan &plan)
{
  class loop *loop = plan.loop;
  tree safe = compute_before (plan, plan.condition);
  bool on_approval = plan.action == COPY_ON_APPROVAL;
  tree condition = on_approval ? make_ssa_name (boolean_type_node) : safe;

  /* On approval, either loop may end up alone, so both keep their counts.  */
  profile_probability likely = profile_probability::very_likely ();
  profile_probability always = profile_probability::always ();
  basic_block test;
  initialize_original_copy_tables ();
  class loop *narrow
      = loop_version (loop, condition, &test, likely, likely.invert (),
                      on_approval ? always : likely,
                      on_approval ? always : likely.invert (), true);
  free_original_copy_tables ();
  if (!narrow)
    return false;

  narrow->force_vectorize = false;
  narrow->dont_vectorize = true;
  if (on_approval)
    {
      loop->orig_loop_num = narrow->orig_loop_num = narrow->num;
      gcall *call = gimple_build_call_internal (
          IFN_LOOP_DIST_ALIAS, 2,
          build_int_cst (integer_type_node, narrow->num), safe);
      gimple_call_set_lhs (call, condition);
      gimple_stmt_iterator gsi = gsi_last_bb (test);
      gsi_insert_before (&gsi, call, GSI_SAME_STMT);
    }
  return true;
}

/* Returns a new wide induction variable with the values of FAMILY.  */
tree
make_wide_variable (loop_plan &plan, const index_family &family)
{
  class loop *loop = plan.loop;
  tree start = compute_before (plan, wide_start (family));
  tree step = compute_before (plan, wide_step (family));
  tree variable = make_temp_ssa_name (sizetype, nullptr, "wide");
  tree next = copy_ssa_name (variable);
  gphi *phi = create_phi_node (variable, loop->header);
  add_phi_arg (phi, start, loop_preheader_edge (loop), UNKNOWN_LOCATION);
  add_phi_arg (phi, next, loop_latch_edge (loop), UNKNOWN_LOCATION);
  gimple_stmt_iterator gsi = gsi_after_labels (loop->header);
  gsi_insert_before (&gsi,
                     gimple_build_assign (next, PLUS_EXPR, variable, step),
                     GSI_SAME_STMT);
  return variable;
}

void
dump_plan (const loop_plan &plan)
{
  dump_printf_loc (MSG_NOTE, plan.uses[0].stmt, "loop %d is wide if %T\n",
                   plan.loop->num, plan.condition);
  if (plan.action != WIDEN_IN_PLACE)
    fprintf (dump_file,
             "  cost:   a copy of %u statements; saves %u a turn if scalar\n",
             plan.statements, plan.saving);
  for (const index_family &family : plan.families)
    dump_printf (MSG_NOTE, "  index:  from %T in steps of %T\n", family.start,
                 family.step);
}

void
widen_indices (loop_plan &plan, bitmap unused)
{
  if (dumping_details_p ())
    dump_plan (plan);
  auto_vec<tree> variables;
  for (const index_family &family : plan.families)
    variables.safe_push (make_wide_variable (plan, family));

  for (const index_use &use : plan.uses)
    {
      gimple_seq code = nullptr;
      tree index = gimple_build (&code, PLUS_EXPR, sizetype,
                                 variables[use.family], size_int (use.offset));
      /* A subscript is signed if it can be negative.  */
      if (!TYPE_UNSIGNED (TREE_TYPE (*use.index)))
        index = gimple_convert (&code, ssizetype, index);
      gimple_stmt_iterator gsi = gsi_for_stmt (use.stmt);
      gsi_insert_seq_before (&gsi, code, GSI_SAME_STMT);
      mark_used_names (use.stmt, unused);
      dump_statement ("before", use.stmt);
      *use.index = index;
      update_stmt (use.stmt);
      dump_statement ("after", use.stmt);
    }
}

} // namespace

unsigned
widen_loop_indices (function *fn)
{
  /* A copy would double a sanitizer's checks; and -ftrapv's are in the very
     arithmetic that would go.  */
  if (flag_trapv || sanitize_flags_p (-1u))
    return 0;

  auto_delete_vec<loop_plan> plans;
  plan_loops (fn, plans);

  static const char *const outcomes[]
      = { nullptr, "widened an index that cannot wrap",
          "versioned a loop for a wide index",
          "versioned a loop for a wide index, if it vectorizes" };
  bool changed = false;
  for (loop_plan *plan : plans)
    {
      if (plan->action != LEAVE
          && !claim_rewrite (plan->uses[0].stmt, "%s", outcomes[plan->action]))
        plan->action = LEAVE;
      /* From here on, a test with no location is of a version or of the
       * vectorizer.  */
      if (plan->action != LEAVE && !std::exchange (has_wide_loops (), true))
        place_tests (fn, gimple_set_location);
      if (plan->action != LEAVE && plan->action != WIDEN_IN_PLACE
          && !keep_narrow_copy (*plan))
        plan->action = LEAVE;
      changed |= plan->action != LEAVE;
    }
  if (!changed)
    return 0;

  /* Its tables would bury the loops' entries in the dump.  */
  FILE *dump = std::exchange (dump_file, nullptr);
  update_ssa (TODO_update_ssa);
  dump_file = dump;
  auto_bitmap unused;
  for (loop_plan *plan : plans)
    if (plan->action != LEAVE)
      widen_indices (*plan, unused);
  remove_unused_names (unused);
  scev_reset ();
  return 0;
}

/* The vectorizer finds a test through its loops, and misses it if they have
   been replaced in the meantime.  The call must not reach RTL.  */
unsigned
drop_unclaimed_copies (function *fn)
{
  unsigned todo = 0;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi);)
      {
        gimple *stmt = gsi_stmt (gsi);
        gsi_next (&gsi);
        if (gimple_call_internal_p (stmt, IFN_LOOP_DIST_ALIAS))
          {
            fold_loop_internal_call (stmt, boolean_false_node);
            todo = TODO_cleanup_cfg;
          }
      }
  if (has_wide_loops ())
    place_tests (fn, mark_own_test);
  return todo;
}
