/* Choosing what to do with each loop that has narrow indices.  Those that
   cannot wrap are widened in place.  Any other needs a test and a copy of the
   loop, which must pay as scalar code or else be vectorized.  */

#include "passes/extdist/loop-plan.h"
#include "passes/extdist/known-objects.h"
#include "passes/extdist/wrapping-view.h"
#include "plugin/floating-point.h"
#include "plugin/report.h"

namespace
{

const unsigned MAX_COPIED_STATEMENTS = 200;

/* A shorter loop does not pay for the test.  */
const int MIN_TURNS = 7;

/* A scalar copy has to save an instruction for this many statements.  */
const unsigned STATEMENTS_PER_SAVING = 20;

void
survey_loop (loop_plan &plan)
{
  basic_block *body = get_loop_body (plan.loop);
  for (unsigned i = 0; i < plan.loop->num_nodes; i++)
    {
      plan.chooses |= i > 0 && !single_pred_p (body[i]);
      for (auto gsi = gsi_start_nondebug_bb (body[i]); !gsi_end_p (gsi);
           gsi_next_nondebug (&gsi))
        {
          gimple *stmt = gsi_stmt (gsi);
          plan.statements++;
          plan.opaque
              |= gimple_has_side_effects (stmt) && !gimple_clobber_p (stmt);
        }
    }
  free (body);
}

/* The instructions that each iteration saves if it stays scalar, beyond what
   gepsplit saves anyway.  A narrow index other than the loop's own variable
   takes an addition, which a wide one with a constant step can share; and so
   does a base for an index with several offsets.  */
unsigned
scalar_saving (const loop_plan &plan, form_reader &reader)
{
  struct seen_index
  {
    linear_form form;
    bool needs_base;
  };
  auto_vec<seen_index> seen;
  unsigned saving = 0;
  for (const index_use &use : plan.uses)
    {
      linear_form form;
      if (!reader.read (*use.index, use.stmt, TO_THE_LEAVES, &form)
          || !form.count)
        continue;
      seen_index *same = std::find_if (
          seen.begin (), seen.end (), [&] (const seen_index &index) {
            return linear_same_terms (&index.form, &form);
          });
      if (same == seen.end ())
        {
          seen.safe_push ({ form, false });
          tree leaf = reader.leaf (form.terms[0].leaf);
          bool own_variable
              = form.count == 1 && is_a<gphi *> (SSA_NAME_DEF_STMT (leaf));
          bool own_step
              = TREE_CODE (plan.families[use.family].step) != INTEGER_CST
                && use.offset == 0;
          saving += !own_variable && !own_step;
        }
      else if (same->form.constant != form.constant)
        saving += !std::exchange (same->needs_base, true);
    }
  return saving;
}

/* A saving of one instruction is worth a copy only in a small loop that is
   entered once, and has no rare case to test for.  */
bool
scalar_copy_pays_p (const loop_plan &plan)
{
  bool cheap_test
      = loop_depth (plan.loop) == 1 && integer_onep (plan.assumptions);
  return !plan.opaque && plan.saving >= (cheap_test ? 1 : 2)
         && plan.saving * STATEMENTS_PER_SAVING >= plan.statements;
}

bool
may_vectorize_p (const loop_plan &plan)
{
  class loop *loop = plan.loop;
  /* A loop has room for only one test on approval.  */
  if (plan.opaque || loop->dont_vectorize || loop->orig_loop_num
      || !(flag_tree_loop_vectorize || loop->force_vectorize))
    return false;
  return loop->force_vectorize || TREE_CODE (plan.turns) == INTEGER_CST
         || vectorizer_allows_epilogues_p ();
}

treatment
refuse (const loop_plan &plan, const char *reason)
{
  report_refusal (plan.uses[0].stmt,
                  "the index of this loop might wrap, and stays narrow because "
                  "%s; a size_t index would help",
                  reason);
  return LEAVE;
}

treatment
choose_treatment (loop_plan &plan, form_reader &reader)
{
  class loop *loop = plan.loop;
  if (plan.obstacle)
    return refuse (plan, plan.obstacle);
  survey_loop (plan);
  if (plan.chooses)
    return refuse (plan,
                   "the loop has a branch, which GCC might no longer remove");
  if (!bound_indices (&plan, reader))
    return refuse (plan, "the loop's length is not known on entry");
  plan.condition = no_wrap_condition (plan);
  if (integer_onep (plan.condition))
    return WIDEN_IN_PLACE;
  if (integer_zerop (plan.condition))
    return refuse (plan, "it would in a full run");

  if (optimize < 2 || !optimize_loop_for_speed_p (loop))
    return refuse (plan, "the loop is not optimized for speed");
  if (plan.statements > MAX_COPIED_STATEMENTS)
    return refuse (plan, "the loop is too large to copy");
  if (!can_duplicate_loop_p (loop) || loop->simduid)
    return refuse (plan, "the loop cannot be copied");

  if (plan.likely_turns >= 0 && plan.likely_turns < MIN_TURNS)
    return refuse (plan, "the loop is too short to copy");

  plan.saving = scalar_saving (plan, reader);
  if (scalar_copy_pays_p (plan))
    return COPY;
  if (!may_vectorize_p (plan))
    return refuse (plan, "a copy would gain too little");

  /* A nested loop pays for the vectorizer's set-up at each entry, so a short
     run is better off in the loop as it was.  */
  if (loop_depth (loop) > 1)
    plan.condition = fold_build2 (
        TRUTH_AND_EXPR, boolean_type_node, plan.condition,
        fold_build2 (GE_EXPR, boolean_type_node, plan.turns,
                     build_int_cst (TREE_TYPE (plan.turns), MIN_TURNS)));
  return COPY_ON_APPROVAL;
}

/* What GCC believes shows where there is a gain, but proves nothing.  */
void
choose_treatments (function *fn, const vec<loop_plan *> &plans)
{
  loop_bounds_keeper keeper (fn);
  local_objects locals (fn);
  for (loop_plan *plan : plans)
    {
      keep_hidden_indices (plan);
      if (plan->uses.is_empty ())
        continue;
      plan->obstacle = known_object_in (plan->loop, locals);
      plan->likely_turns = get_estimated_loop_iterations_int (plan->loop);
      if (plan->likely_turns < 0)
        plan->likely_turns = likely_max_loop_iterations_int (plan->loop);
    }

  wrapping_view view (fn, keeper);
  code_layout layout (fn);
  form_reader reader (layout);
  for (loop_plan *plan : plans)
    {
      sort_into_families (plan);
      if (!plan->uses.is_empty ())
        plan->action = choose_treatment (*plan, reader);
    }
}

} // namespace

void
plan_loops (function *fn, vec<loop_plan *> &plans)
{
  for (class loop *loop : loops_list (fn, LI_ONLY_INNERMOST))
    {
      plans.safe_push (new loop_plan ());
      plans.last ()->loop = loop;
      find_extended_indices (plans.last ());
      if (plans.last ()->uses.is_empty ())
        delete plans.pop ();
    }
  if (plans.is_empty ())
    return;
  /* Even to ask GCC about these loops might change what it makes of them.  */
  if (!may_change_early_p (fn))
    {
      for (loop_plan *plan : plans)
        refuse (*plan, "floating-point results could change");
      return;
    }

  /* The details of GCC's analyses would bury the loops' entries.  */
  dump_flags_t flags = std::exchange (dump_flags, dump_flags & ~TDF_DETAILS);
  choose_treatments (fn, plans);
  dump_flags = flags;
}
