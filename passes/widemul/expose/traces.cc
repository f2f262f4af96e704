/* The stage that replaces loops, branches and calls by their traces, where that
   lets carries pass from limb to limb.

   It runs after the last of GCC's GIMPLE passes.  So what it compares a trace
   with is stock GCC's own code, a function in which no trace wins is stock's,
   and no threader, vectorizer or warning ever sees the new code.  */

#include "passes/widemul/core/trace/signs.h"
#include "passes/widemul/expose/specialize.h"
#include "passes/widemul/expose/splice.h"
#include "passes/widemul/gimple/arms.h"
#include "passes/widemul/stages.h"
#include "passes/widemul/target/emitter.h"
#include "plugin/report.h"

namespace
{

/* Reading an op, in the units of wm_budget's work.  */
const int OPS_PER_WORK = 4;

const char *
pairing_of (const wm_trace &trace)
{
  return trace.is_paired ? " on 32-bit limbs in pairs" : "";
}

class function_tracer
{
public:
  function_tracer () : m_budget (wm_budget_for (&m_source.routine))
  {
    target_emitter ()->describe (&m_target);
  }

  /* Returns whether the function has changed.  */
  bool run ();

private:
  void read_again (int new_nodes);
  int first_block_of (basic_block) const;
  bool may_become_select_p (const wm_region &) const;
  bool accept (wm_outcome, const wm_region &);
  basic_block try_region (int entry, bool *covered);
  basic_block try_stream (int header);
  basic_block replace_next (int first_block);

  gimple_routine m_source;
  wm_budget m_budget;
  wm_target m_target = {};
  /* The headers of loops that have had their remark.  */
  hash_set<basic_block> m_rolled_loops;
  bool m_changed = false;
};

void
function_tracer::read_again (int new_nodes)
{
  if (!std::exchange (m_changed, true))
    record_routine (&m_source.routine);
  m_source.read ();
  m_budget.nodes -= new_nodes;
  m_budget.work -= m_source.routine.ops.count / OPS_PER_WORK;
}

int
function_tracer::first_block_of (basic_block bb) const
{
  const vec<basic_block> &blocks = m_source.basic_blocks;
  return std::find (blocks.begin (), blocks.end (), bb) - blocks.begin ();
}

/* A trace knows nothing of types, or of restrict in an inlined function.  Where
   GCC does, the plan of the block needs no test.  */
bool
may_conflict_p (gimple *store, gimple *load)
{
  return !gimple_assign_single_p (store)
         || ref_maybe_used_by_stmt_p (load, gimple_assign_lhs (store));
}

/* Whether all of REGION may be run on both ways of a test ahead of it.  */
bool
function_tracer::may_become_select_p (const wm_region &region) const
{
  const wm_trace &trace = region.trace;
  if (trace.tally.loops || trace.tally.products)
    return false;
  hash_set<basic_block> seen;
  for (int i = 1; i < trace.nodes.count; i++)
    if (int origin = wm_op_of (&trace, i)->origin)
      {
        basic_block bb = gimple_bb (m_source.statements[origin]);
        if (!seen.add (bb) && keeps_branch_p (bb))
          return false;
      }
  int first = m_source.routine.edges.at[region.entry].to;
  return arm_finder ().may_become_select_p (m_source.basic_blocks[first]);
}

bool
function_tracer::accept (wm_outcome outcome, const wm_region &region)
{
  if (region.kept_loop != WM_NONE
      && !m_rolled_loops.add (m_source.basic_blocks[region.kept_loop]))
    report_refusal (m_source.loop_place (region.kept_loop),
                    "a limb loop stays rolled: %s", region.loop_obstacle);
  if (outcome == WM_NO_REGION)
    return false;

  auto place = user_location (m_source.statements[region.origin]);
  const wm_tally &tally = region.trace.tally;
  const wm_appraisal &costs = region.appraisal;
  if (region.is_straight && region.fast
      && !may_conflict_p (m_source.statements[region.guard.first.store_origin],
                          m_source.statements[region.guard.first.load_origin]))
    return false;
  const char *what = region.is_straight ? "a product"
                     : tally.products   ? "a _BitInt product"
                     : tally.loops      ? "a limb loop"
                     : tally.builtins   ? "a chain of carry built-ins"
                     : tally.branches   ? "a branch on a carry"
                     : tally.word_steps ? "a sum of 32-bit limbs"
                                        : "a choice in vectors";
  if (region.fast)
    return claim_rewrite (place,
                          "%s becomes straight-line code%s behind a test for "
                          "overlap: about %d or %d instructions instead of %d",
                          what, pairing_of (region.fast->trace),
                          region.fast->appraisal.cost, costs.cost,
                          costs.stock_cost);
  if (region.fast_obstacle)
    report_refusal (place, "%s gets no test for overlap: %s", what,
                    region.fast_obstacle);
  if (region.is_straight)
    return false;
  if (outcome == WM_REGION_WINS && may_become_select_p (region))
    {
      report_refusal (place, "%s stays as it is: %s", what, MAY_BECOME_SELECT);
      return false;
    }
  if (outcome == WM_REGION_WINS)
    return claim_rewrite (
        place,
        "%s becomes straight-line code%s: about %d instructions instead of %d",
        what, pairing_of (region.trace), costs.cost, costs.stock_cost);
  /* Comparisons of limbs are too common to be worth a remark.  */
  if (costs.obstacle && (tally.products || tally.loops))
    report_refusal (place, "%s stays as it is: %s", what, costs.obstacle);
  else if (!costs.obstacle)
    report_refusal (place,
                    "%s stays as it is: about %d instructions instead of %d is "
                    "too small a gain",
                    what, costs.cost, costs.stock_cost);
  return false;
}

/* This and the next return the block in which new code ends, or null.  */
basic_block
function_tracer::try_region (int entry, bool *covered)
{
  wm_region region;
  wm_outcome outcome = wm_find_region (&m_source.routine, entry, &m_target,
                                       &m_budget, covered, &region);
  basic_block end
      = accept (outcome, region) ? replace_region (m_source, region) : nullptr;
  int new_nodes = region.appraisal.nodes
                  + (region.fast ? region.fast->appraisal.nodes : 0);
  wm_region_release (&region);
  if (end)
    read_again (new_nodes);
  return end;
}

basic_block
function_tracer::try_stream (int header)
{
  if (m_source.basic_blocks[header]->loop_father->inner
      || !(wm_is_limb_loop (&m_source.routine, header)
           || wm_is_digit_loop (&m_source.routine, header)))
    return nullptr;
  gimple *place = m_source.loop_place (header);
  basic_block end = nullptr;
  wm_stream stream;
  if (const char *obstacle = wm_plan_stream (&m_source.routine, header,
                                             &m_target, &m_budget, &stream))
    report_refusal (place, "a limb loop gets no fast version: %s", obstacle);
  else if (claim_rewrite (place,
                          "a limb loop gets a fast version: about %d "
                          "instructions a round instead of %d",
                          stream.appraisal.cost, stream.appraisal.stock_cost))
    end = replace_loop (m_source, stream);
  wm_stream_release (&stream);
  if (end)
    read_again (stream.appraisal.nodes);
  return end;
}

/* Makes the first replacement that wins, from FIRST_BLOCK on.  The walk goes
   from the outside in: a loop is unrolled, or else gets a fast version, or else
   has the branches in its body looked at.  */
basic_block
function_tracer::replace_next (int first_block)
{
  const wm_routine &routine = m_source.routine;
  auto_vec<bool> covered;
  covered.safe_grow (routine.blocks.count);
  wm_find_barren_blocks (&routine, covered.address ());
  basic_block end = nullptr;
  for (int i = routine.blocks.at[first_block].first_edge;
       !end && i < routine.edges.count && m_budget.work > 0; i++)
    {
      wm_edge entry = routine.edges.at[i];
      if (!routine.blocks.at[entry.to].is_hot)
        continue;
      if (routine.blocks.at[entry.from].loop == entry.from)
        end = try_stream (entry.from);
      if (!end && entry.can_start && !covered[entry.to])
        end = try_region (i, covered.address ());
    }
  return end;
}

bool
function_tracer::run ()
{
  if (call_copies (m_source, m_target, &m_budget))
    read_again (0);
  for (basic_block bb = replace_next (0); bb;)
    bb = replace_next (first_block_of (bb));
  if (m_budget.was_exceeded || m_budget.work <= 0)
    report_refusal (dump_user_location_t::from_function_decl (cfun->decl),
                    "further loops and branches stay as they are: the function "
                    "has used up its budget");
  if (!m_changed)
    record_routine (&m_source.routine);
  return m_changed;
}

/* A sanitizer has to see each access, and a trace knows no other way out of a
   statement than its end.  */
bool
traceable_p (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (bb_has_abnormal_pred (bb))
      return false;
  return !flag_sanitize && !fn->can_throw_non_call_exceptions
         && !BYTES_BIG_ENDIAN && POINTER_SIZE == WM_LIMB_BITS
         && optimize_function_for_speed_p (fn);
}

} // namespace

unsigned
replace_by_traces (function *fn)
{
  if (!fill_copy ())
    {
      if (!traceable_p (fn))
        return 0;
      if (!function_tracer ().run ())
        return 0;
    }
  return TODO_update_ssa_only_virtuals | TODO_cleanup_cfg
         | TODO_remove_unused_locals;
}
