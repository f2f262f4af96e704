/* Deciding whether a trace should stand for a region.

   Legality.  Every execution that takes a region's entry runs just the traced
   blocks and then takes its exit.  Nothing else leads into those blocks.  So
   they can give way to the trace, which makes the same stores and gives the
   same values to the code that is left.  */

#include "passes/widemul/core/trace/region.h"
#include "passes/widemul/core/lower/halves.h"
#include "passes/widemul/core/trace/signs.h"
#include "passes/widemul/core/trace/tracer.h"

#include <stdlib.h>

enum
{
  /* Instructions that must be saved.  */
  REGION_MARGIN = 3,
  /* In straight-line code, fewer do not repay a test of addresses.  */
  MIN_PRODUCTS = 4,
  OPS_PER_WORK = 8
};

static bool
hides_carries (const struct wm_tally *tally)
{
  return tally->products || tally->digit_loops || tally->word_steps
         || tally->builtins > 1
         || ((tally->hidden_carries || tally->lanes)
             && (tally->carries > 1
                 || tally->multiplications >= WM_MIN_PIECES));
}

/* The blocks that can still run once REGION is replaced.  */
static bool *
find_remaining_blocks (const struct wm_routine *routine,
                       const struct wm_region *region)
{
  bool *remains = zeroed (routine->blocks.count, sizeof *remains);
  int *pending = zeroed (routine->blocks.count, sizeof *pending), count = 1;
  for (remains[0] = true; count;)
    {
      const struct wm_block *block = &routine->blocks.at[pending[--count]];
      for (int i = block->first_edge; i < block->first_edge + block->edge_count;
           i++)
        {
          int next
              = routine->edges.at[i == region->entry ? region->exit : i].to;
          if (!remains[next])
            remains[pending[count++] = next] = true;
        }
    }
  free (pending);
  return remains;
}

static void
find_outputs (struct wm_frame *frame, const bool *remains,
              struct wm_region *region)
{
  const struct wm_routine *routine = frame->routine;
  bool *used = zeroed (routine->ops.count, sizeof *used);
  wm_mark_used_ops (routine, remains, true, used);
  wm_mark_phi_arguments (routine, region->exit, used);
  for (int i = 1; i < routine->ops.count; i++)
    {
      const struct wm_op *op = &routine->ops.at[i];
      if (!used[i] || op->block == WM_NONE || remains[op->block])
        continue;
      int node = *wm_latest (frame, i);
      if (!op->name || !node)
        wm_give_up (frame->trace, "a vector is used after it");
      frame->trace->nodes.at[node].is_output = true;
      PUSH (region->outputs, ((struct wm_output){ i, node }));
    }
  free (used);
}

/* Whether VERSION, which may be null, has the object SYMBOL in memory.  */
static bool
keeps_in_memory (const struct wm_trace *version, const void *symbol)
{
  for (int i = 0; version && i < version->objects.count; i++)
    if (version->objects.at[i].object.symbol == symbol)
      return !version->objects.at[i].is_private;
  return false;
}

/* A local is private if no code that is left needs its address, not even to
   make one of the trace's inputs.  In a loop, that code includes the SLOW
   version of a fast one: it may read what only the fast one can do without.  */
static void
find_private_objects (struct wm_region *region, const bool *remains,
                      const struct wm_trace *slow)
{
  struct wm_trace *trace = &region->trace;
  const struct wm_routine *routine = trace->routine;
  bool *used = zeroed (routine->ops.count, sizeof *used);
  for (int i = 1; i < trace->nodes.count; i++)
    used[trace->nodes.at[i].source] |= trace->nodes.at[i].is_needed;
  wm_mark_phi_arguments (routine, region->exit, used);
  wm_mark_used_ops (routine, remains, false, used);

  bool *named = zeroed (routine->objects.count, sizeof *named);
  for (int i = 1; i < routine->ops.count; i++)
    if (used[i] && routine->ops.at[i].opcode == WM_ADDRESS)
      named[routine->ops.at[i].number] = true;
  for (int i = 0; i < trace->objects.count; i++)
    {
      struct wm_traced_object *it = &trace->objects.at[i];
      for (int j = 0; j < routine->objects.count; j++)
        if (routine->objects.at[j].symbol == it->object.symbol)
          it->is_private = it->object.storage == WM_LOCAL && !named[j]
                           && !keeps_in_memory (slow, it->object.symbol);
      wm_spend (trace, routine->objects.count / OPS_PER_WORK);
    }
  free (named);
  free (used);
}

static void
complete_region (struct wm_frame *frame, const struct wm_run *run,
                 const struct wm_target *target, const struct wm_trace *slow,
                 struct wm_region *region)
{
  struct wm_trace *trace = &region->trace;
  trace->obstacle = NULL;
  trace->tally = run->cut.tally;
  trace->nodes.count = run->cut.node_count;
  region->exit = run->cut.edge;
  wm_spend (trace, frame->routine->ops.count / OPS_PER_WORK);

  bool *remains = find_remaining_blocks (frame->routine, region);
  for (int i = 0; i < run->cut.block_count; i++)
    if (remains[run->blocks.at[i]])
      wm_give_up (trace, "its branches are too tangled");
  if (!trace->obstacle)
    {
      find_outputs (frame, remains, region);
      wm_prune (trace, run->cut.node_count);
      find_private_objects (region, remains, slow);
      wm_prune (trace, run->cut.node_count);
    }
  free (remains);
  region->appraisal = wm_pair_and_appraise (trace, target);
}

/* The statement of the first wide sum or comparison, or else the last.  */
static int
telling_origin (const struct wm_trace *trace)
{
  const struct wm_op *op = NULL;
  for (int i = 0; i < trace->nodes.count; i++)
    {
      op = wm_op_of (trace, i);
      if (op->opcode == WM_LESS
          || (op->opcode != WM_CONVERT && op->type.precision == WM_WIDE_BITS
              && op->operands[0]))
        break;
    }
  return op ? op->origin : 0;
}

/* A run from a region's entry.  */
struct attempt
{
  struct wm_frame frame;
  struct wm_run run;
  struct wm_cuts cuts;
};

/* Traces as far as it can, or up to the edge END.  */
static void
begin_attempt (struct attempt *attempt, struct wm_trace *trace, int entry,
               int end)
{
  const struct wm_routine *routine = trace->routine;
  int first = routine->edges.at[entry].to;
  const struct wm_block *block = &routine->blocks.at[first];
  *attempt = (struct attempt){
    .run = { .loop = block->loop == first ? block->outer_loop : block->loop,
             .stop = end == WM_NONE ? WM_NONE : routine->edges.at[end].to,
             .cuts = &attempt->cuts }
  };
  wm_frame_init (&attempt->frame, trace, false);
  wm_run_from (&attempt->frame, entry, &attempt->run);
  if (end != WM_NONE && attempt->run.cut.edge != end)
    wm_give_up (trace, "its branches are too tangled");
}

static void
end_attempt (struct attempt *attempt)
{
  free (attempt->run.blocks.at);
  free (attempt->cuts.list.at);
  wm_frame_release (&attempt->frame);
}

static void
drop_fast_version (struct wm_region *region)
{
  if (region->fast)
    wm_region_release (region->fast);
  free (region->fast);
  region->fast = NULL;
  wm_trace_release (&region->guard.trace);
}

static void
try_fast_version (struct wm_region *region, const struct wm_target *target)
{
  struct wm_region *fast = region->fast = zeroed (1, sizeof *fast);
  struct attempt attempt;
  fast->entry = region->entry;
  wm_trace_init (&fast->trace, region->trace.routine, region->trace.budget);
  fast->trace.assumes_apart = true;
  begin_attempt (&attempt, &fast->trace, region->entry, region->exit);
  wm_make_guard (&fast->trace, &region->guard);
  const char *obstacle = region->guard.trace.obstacle;
  if (!obstacle)
    {
      complete_region (&attempt.frame, &attempt.run, target, &region->trace,
                       fast);
      obstacle = wm_judge_versions (&fast->trace, &fast->appraisal,
                                    &region->appraisal, &region->guard, target);
    }
  end_attempt (&attempt);
  region->fast_obstacle = obstacle;
  if (obstacle)
    drop_fast_version (region);
}

/* Makes REGION of all that ATTEMPT has run.  */
static enum wm_outcome
judge_region (struct attempt *attempt, const struct wm_target *target,
              struct wm_region *region)
{
  complete_region (&attempt->frame, &attempt->run, target, NULL, region);
  region->origin = telling_origin (&region->trace);
  bool wins = wm_wins (&region->appraisal, REGION_MARGIN);
  const struct wm_appraisal *costs = &region->appraisal;
  /* 32-bit limbs gain only once they can be paired.  */
  int least_gain = region->trace.tally.word_steps ? 0 : 1;
  if (!costs->obstacle && costs->stock_cost - costs->cost >= least_gain
      && region->trace.tally.held_loads
      && (wins || region->trace.tally.multiplications >= MIN_PRODUCTS))
    try_fast_version (region, target);
  return region->fast || (wins && !region->is_straight) ? WM_REGION_WINS
                                                        : WM_REGION_LOSES;
}

/* Makes REGION anew, of the code up to the edge END.  */
static enum wm_outcome
judge_part (int end, const struct wm_target *target, struct wm_region *region)
{
  struct wm_region whole = *region;
  *region = (struct wm_region){ .entry = whole.entry,
                                .kept_loop = WM_NONE,
                                .is_straight = whole.is_straight };
  wm_trace_init (&region->trace, whole.trace.routine, whole.trace.budget);
  wm_region_release (&whole);
  struct attempt attempt;
  begin_attempt (&attempt, &region->trace, region->entry, end);
  enum wm_outcome outcome = region->trace.obstacle
                                ? WM_NO_REGION
                                : judge_region (&attempt, target, region);
  end_attempt (&attempt);
  return outcome;
}

/* The end of the first nest that hides carries, if loops follow; else null.  */
static const struct wm_cut *
end_of_first_nest (const struct attempt *attempt)
{
  for (int i = 0; i < attempt->cuts.list.count; i++)
    {
      const struct wm_cut *cut = &attempt->cuts.list.at[i];
      if (cut->tally.loops && hides_carries (&cut->tally))
        return cut->tally.loops < attempt->run.cut.tally.loops ? cut : NULL;
    }
  return NULL;
}

/* Finds the first straight line of code with a product of several limbs in
   which a load may have been held back.  */
static bool
find_straight_product (const struct attempt *attempt,
                       const struct wm_cut **start, const struct wm_cut **end)
{
  const struct wm_cut *cuts = attempt->cuts.list.at;
  for (int first = 0, last = 0; first < attempt->cuts.list.count;
       first = ++last)
    {
      const struct wm_tally *before = &cuts[first].tally;
      while (last + 1 < attempt->cuts.list.count
             && cuts[last + 1].tally.loops == before->loops
             && cuts[last + 1].tally.branches == before->branches
             && cuts[last + 1].tally.lanes == before->lanes)
        last++;
      const struct wm_tally *after = &cuts[last].tally;
      *start = &cuts[first];
      *end = &cuts[last];
      if (after->multiplications - before->multiplications >= MIN_PRODUCTS
          && after->carries - before->carries >= MIN_PRODUCTS
          && after->held_loads > before->held_loads)
        return true;
    }
  return false;
}

/* The blocks of ATTEMPT up to END start no region of their own; but those
   within the loops of one that HIDES carries may.  */
static void
cover (const struct attempt *attempt, const struct wm_cut *end, bool hides,
       bool *covered)
{
  const struct wm_run *run = &attempt->run;
  for (int i = 0; i < end->block_count; i++)
    {
      int loop = attempt->frame.routine->blocks.at[run->blocks.at[i]].loop;
      covered[run->blocks.at[i]]
          = !hides || loop == run->loop || loop == run->blocks.at[i];
    }
}

enum wm_outcome
wm_find_region (const struct wm_routine *routine, int entry,
                const struct wm_target *target, struct wm_budget *budget,
                bool *covered, struct wm_region *region)
{
  *region = (struct wm_region){ .entry = entry, .kept_loop = WM_NONE };
  struct attempt attempt;
  wm_trace_init (&region->trace, routine, budget);
  begin_attempt (&attempt, &region->trace, entry, WM_NONE);
  const struct wm_run *run = &attempt.run;
  int failed = run->failed_loop;
  const char *obstacle = region->trace.obstacle;

  enum wm_outcome outcome = WM_NO_REGION;
  const struct wm_cut *start, *end = &run->cut;
  bool hides = end->edge != WM_NONE && hides_carries (&end->tally);
  if (hides)
    {
      outcome = judge_region (&attempt, target, region);
      if (outcome == WM_REGION_LOSES && end_of_first_nest (&attempt))
        {
          end = end_of_first_nest (&attempt);
          outcome = judge_part (end->edge, target, region);
        }
    }
  else if (!find_straight_product (&attempt, &start, &end))
    end = &run->cut;
  else if (start->block_count)
    end = start;
  else
    {
      region->is_straight = true;
      outcome = judge_part (end->edge, target, region);
    }

  if (end->edge != WM_NONE)
    cover (&attempt, end, hides, covered);
  /* The loop would fail again from its own entry.  */
  if (failed != WM_NONE && end->edge != WM_NONE
      && routine->edges.at[end->edge].to == failed)
    covered[failed] = true;
  if (failed != WM_NONE && wm_is_limb_loop (routine, failed))
    region->kept_loop = failed;
  region->loop_obstacle = obstacle;
  end_attempt (&attempt);
  return outcome;
}

void
wm_region_release (struct wm_region *region)
{
  drop_fast_version (region);
  wm_trace_release (&region->trace);
  free (region->outputs.at);
}
