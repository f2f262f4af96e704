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
   does not wrap.  Later passes must not decide the test by what they believe
   either, so until they are over it reads its values through asms.

   A copy that is worth having only if it is vectorized is made on approval: its
   test goes through IFN_LOOP_DIST_ALIAS, which the vectorizer turns into
   "false" unless it succeeds.  */

#include "passes/address/dump.h"
#include "passes/common/dead-code.h"
#include "passes/common/opaque-copy.h"
#include "passes/extdist/indices.h"
#include "passes/extdist/known-objects.h"
#include "passes/extdist/stages.h"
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

const char HIDING_TEXT[] = ASM_COMMENT_START " opfuse hides a range";

enum treatment
{
  LEAVE,
  WIDEN_IN_PLACE,
  COPY,
  COPY_ON_APPROVAL
};

/* What decides whether a copy of a loop is any use.  */
struct loop_survey
{
  unsigned statements;
  /* Whether a call or a volatile access rules out vectorization.  */
  bool opaque;
  /* Whether two ways meet in it.  The vectorizer would make that a choice
     without a jump, but a copy that stays scalar may not.  */
  bool chooses;
};

struct loop_plan : loop_indices
{
  const char *obstacle;
  tree condition;
  /* As GCC expects them, or -1.  */
  HOST_WIDE_INT likely_turns;
  loop_survey survey;
  /* Of instructions in each iteration, if the copy stays scalar.  */
  unsigned saving;
  treatment action;
  /* The opaque copies of names, ahead of the loop.  */
  hash_map<tree, tree> hidden;
};

loop_survey
survey_loop (class loop *loop)
{
  loop_survey survey = {};
  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (auto gsi = gsi_start_nondebug_bb (body[i]); !gsi_end_p (gsi);
         gsi_next_nondebug (&gsi))
      {
        gimple *stmt = gsi_stmt (gsi);
        survey.statements++;
        survey.opaque
            |= gimple_has_side_effects (stmt) && !gimple_clobber_p (stmt);
      }
  survey.chooses
      = std::any_of (body + 1, body + loop->num_nodes,
                     [] (basic_block bb) { return !single_pred_p (bb); });
  free (body);
  return survey;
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
  return !plan.survey.opaque && plan.saving >= (cheap_test ? 1 : 2)
         && plan.saving * STATEMENTS_PER_SAVING >= plan.survey.statements;
}

bool
may_vectorize_p (const loop_plan &plan)
{
  class loop *loop = plan.loop;
  /* A loop has room for only one test on approval.  */
  if (plan.survey.opaque || loop->dont_vectorize || loop->orig_loop_num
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
  plan.survey = survey_loop (loop);
  if (plan.survey.chooses)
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
  if (plan.survey.statements > MAX_COPIED_STATEMENTS)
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
  quiet_dump quiet;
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

/* A callback of walk_tree, which puts opaque copies in the place of names.  */
tree
hide_name (tree *operand, int *, void *data)
{
  loop_plan &plan = *static_cast<loop_plan *> (data);
  if (TREE_CODE (*operand) != SSA_NAME || POINTER_TYPE_P (TREE_TYPE (*operand)))
    return NULL_TREE;
  tree &copy = plan.hidden.get_or_insert (*operand);
  if (!copy)
    {
      copy = make_ssa_name (TREE_TYPE (*operand));
      gasm *barrier = build_opaque_copy (copy, *operand, HIDING_TEXT);
      suppress_warning (barrier, OPT_Wuninitialized);
      gsi_insert_on_edge_immediate (loop_preheader_edge (plan.loop), barrier);
    }
  *operand = copy;
  return NULL_TREE;
}

/* Computes EXPR ahead of PLAN's loop.  It may come from a statement that the
   loop never reaches, so its arithmetic is made to wrap.  */
tree
compute_before (loop_plan &plan, tree expr)
{
  expr = unshare_expr (expr);
  walk_tree (&expr, hide_name, &plan, nullptr);
  gimple_seq code = nullptr, defined = nullptr;
  tree value = force_gimple_operand (expr, &code, true, NULL_TREE);
  for (auto gsi = gsi_start (code); !gsi_end_p (gsi);)
    {
      gimple *stmt = gsi_stmt (gsi);
      gsi_remove (&gsi, false);
      suppress_warning (stmt, OPT_Wuninitialized);
      tree type = TREE_TYPE (gimple_get_lhs (stmt));
      if (is_gimple_assign (stmt) && INTEGRAL_TYPE_P (type)
          && TYPE_OVERFLOW_UNDEFINED (type)
          && arith_code_with_undefined_signed_overflow (
              gimple_assign_rhs_code (stmt)))
        gimple_seq_add_seq (&defined, rewrite_to_defined_unconditional (stmt));
      else
        gimple_seq_add_stmt (&defined, stmt);
    }
  if (defined)
    gsi_insert_seq_on_edge_immediate (loop_preheader_edge (plan.loop), defined);
  return value;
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
             plan.survey.statements, plan.saving);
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
  for (class loop *loop : loops_list (fn, LI_ONLY_INNERMOST))
    {
      plans.safe_push (new loop_plan ());
      plans.last ()->loop = loop;
      find_extended_indices (plans.last ());
      if (plans.last ()->uses.is_empty ())
        delete plans.pop ();
    }
  if (plans.is_empty ())
    return 0;
  /* Even to ask GCC about these loops might change what it makes of them.  */
  if (!may_change_early_p (fn))
    {
      for (loop_plan *plan : plans)
        refuse (*plan, "floating-point results could change");
      return 0;
    }
  choose_treatments (fn, plans);

  static const char *const outcomes[]
      = { nullptr, "widened an index that cannot wrap",
          "versioned a loop for a wide index",
          "versioned a loop for a wide index, if it vectorizes" };
  bool changed = false;
  for (loop_plan *plan : plans)
    {
      if (plan->action == LEAVE
          || !claim_rewrite (plan->uses[0].stmt, "%s", outcomes[plan->action])
          || (plan->action != WIDEN_IN_PLACE && !keep_narrow_copy (*plan)))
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
  return todo;
}

/* An asm would cost a register move.  */
unsigned
unhide_names (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      {
        gasm *barrier = dyn_cast<gasm *> (gsi_stmt (gsi));
        if (!barrier || strcmp (gimple_asm_string (barrier), HIDING_TEXT) != 0)
          continue;
        gassign *copy = gimple_build_assign (
            TREE_VALUE (gimple_asm_output_op (barrier, 0)),
            TREE_VALUE (gimple_asm_input_op (barrier, 0)));
        gsi_replace (&gsi, copy, false);
      }
  return 0;
}
