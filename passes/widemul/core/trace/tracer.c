/* Running a routine's control flow.

   A test whose outcome is known is simply followed; so a loop runs only if all
   its exits are known.  After any other test, control is on its way to several
   blocks at once.  These run in topological order, each once, and where ways
   meet, a phi becomes a choice by the tests that told them apart.

   One table of values serves all ways.  That is sound because they are always
   in the same iteration: a loop is entered, repeated or left only by all of
   them together.

   A way that comes to a store, or to a load that is not known to be harmless,
   waits.  Once all wait for the same address, every execution makes that access
   next, so the trace makes it, with a choice of values.  Meanwhile others may
   overtake it, but must not run a block that it comes to later.  */

#include "passes/widemul/core/trace/tracer.h"

#include <stdlib.h>

enum
{
  /* The rows or columns of a product that may pass before it shows as one.  */
  MAX_UNTELLING_TRIPS = 4,
  MAX_WAYS = 8,
  MAX_LOOP_DEPTH = 4,
  /* Nodes between a test and the point where all ways meet.  */
  MAX_CONDITIONAL_NODES = 200,
  /* Nodes of a loop that only copies, clears or selects limbs.  It is run since
     one variable index keeps a whole array in memory.  */
  MAX_COMPANION_NODES = 400,
  JUMP_COST = 1,
  /* A comparison and a jump.  */
  LOOP_COST = 2
};

/* The executions of PARENT in which CONDITION holds.  Path 0 is all of them. */
struct path
{
  int parent, condition, depth;
};

/* Control that is about to enter BLOCK, or has had to wait in it.  */
struct way
{
  int block, path;
  int edge;      /* WM_NONE if ways have met.  */
  int first_phi; /* The values for BLOCK's phis, in the tracer's list.  */
  bool has_entered;
  struct wm_arm arm;
};

struct running_loop
{
  int header, trips;
  int first_node;
  struct wm_tally before;
  /* Of addresses, up to the start of this iteration, and within the last.  */
  uint64_t hash_so_far, last_hash;
};

struct tracer
{
  struct wm_frame *frame;
  struct wm_run *run;
  int first_block, current_loop;
  struct way ways[MAX_WAYS];
  int way_count;
  struct running_loop loops[MAX_LOOP_DEPTH];
  int loop_count;
  ARRAY_OF (struct path) paths;
  ARRAY_OF (int) phi_values;
  /* Where the ways parted, in the trace and among the blocks that have run.  */
  int first_conditional_node, first_conditional_block;
  bool has_waited; /* Since then.  */
};

static int
phi_count (const struct wm_routine *routine, int block)
{
  const struct wm_block *it = &routine->blocks.at[block];
  bool has_phis = it->first_op < it->end_op
                  && routine->ops.at[it->first_op].opcode == WM_PHI;
  return has_phis ? it->end_op - it->first_op : 0;
}

static bool
is_header (const struct wm_routine *routine, int block)
{
  return routine->blocks.at[block].loop == block;
}

static void
take_edge (struct tracer *tracer, int edge, int path, int instructions)
{
  struct wm_frame *frame = tracer->frame;
  const struct wm_routine *routine = frame->routine;
  const struct wm_edge *it = &routine->edges.at[edge];
  if (tracer->way_count == MAX_WAYS
      || (it->to <= it->from && !wm_in_loop (routine, it->from, it->to)))
    {
      wm_give_up (frame->trace, "its branches are too tangled");
      return;
    }
  tracer->ways[tracer->way_count++]
      = (struct way){ .block = it->to,
                      .path = path,
                      .edge = edge,
                      .first_phi = tracer->phi_values.count,
                      .arm.instructions = instructions };
  const struct wm_op *phis
      = &routine->ops.at[routine->blocks.at[it->to].first_op];
  for (int i = 0; i < phi_count (routine, it->to); i++)
    {
      int value = wm_value (
          frame, routine->arguments.at[phis[i].first_argument + it->argument]);
      value = wm_convert (frame->trace, phis[i].type, value);
      PUSH (tracer->phi_values, value);
    }
  wm_spend (frame->trace, 1 + phi_count (routine, it->to));
}

static int
add_path (struct tracer *tracer, int parent, int condition)
{
  struct path path = { parent, condition, tracer->paths.at[parent].depth + 1 };
  return PUSH (tracer->paths, path);
}

/* The bit that tells PATH from the rest of its ANCESTOR.  */
static int
condition_within (struct tracer *tracer, int path, int ancestor)
{
  struct path it = tracer->paths.at[path];
  if (it.parent == ancestor)
    return it.condition;
  return wm_compute (tracer->frame->trace, WM_AND, wm_bit_type,
                     condition_within (tracer, it.parent, ancestor),
                     it.condition);
}

static int
common_ancestor (const struct tracer *tracer, int a, int b)
{
  const struct path *paths = tracer->paths.at;
  for (a = paths[a].parent, b = paths[b].parent; a != b;)
    if (a > b)
      a = paths[a].parent;
    else
      b = paths[b].parent;
  return a;
}

static int
count_ways_within (const struct tracer *tracer, int ancestor)
{
  int count = 0;
  for (int i = 0; i < tracer->way_count; i++)
    {
      int path = tracer->ways[i].path;
      while (path > ancestor)
        path = tracer->paths.at[path].parent;
      count += path == ancestor;
    }
  return count;
}

/* Makes A stand for B too.  No execution is on both.  */
static void
join_ways (struct tracer *tracer, struct way *a, struct way b)
{
  struct wm_trace *trace = tracer->frame->trace;
  int ancestor = common_ancestor (tracer, a->path, b.path);
  int on_a = condition_within (tracer, a->path, ancestor);
  int on_b = condition_within (tracer, b.path, ancestor);
  bool by_a
      = tracer->paths.at[a->path].depth == tracer->paths.at[b.path].depth
            ? on_a < on_b
            : tracer->paths.at[a->path].depth < tracer->paths.at[b.path].depth;
  int *values = tracer->phi_values.at;
  for (int i = 0; i < phi_count (tracer->frame->routine, b.block); i++)
    {
      int x = values[a->first_phi + i], y = values[b.first_phi + i];
      values[a->first_phi + i] = by_a ? wm_choice (trace, on_a, x, y)
                                      : wm_choice (trace, on_b, y, x);
    }
  a->edge = WM_NONE;
  if (b.arm.instructions < a->arm.instructions)
    a->arm.instructions = b.arm.instructions;
  /* A third way may be one that no execution takes; but no way's path may
   * contain another's.  */
  a->path = count_ways_within (tracer, ancestor) == 2
                    && on_b == wm_negation (trace, on_a)
                ? ancestor
                : add_path (tracer, ancestor,
                            wm_compute (trace, WM_OR, wm_bit_type, on_a, on_b));
}

/* Removes the ways into BLOCK, and returns them as one.  Those that parted last
   are joined first, which gives the choices the shape of the source.  */
static struct way
gather_ways (struct tracer *tracer, int block)
{
  struct way *ways = tracer->ways;
  for (;;)
    {
      int first = WM_NONE, second = WM_NONE, deepest = WM_NONE;
      for (int i = 0; i < tracer->way_count; i++)
        for (int j = i + 1; ways[i].block == block && j < tracer->way_count;
             j++)
          {
            int ancestor = common_ancestor (tracer, ways[i].path, ways[j].path);
            if (ways[j].block == block
                && tracer->paths.at[ancestor].depth > deepest)
              first = i, second = j, deepest = tracer->paths.at[ancestor].depth;
          }
      if (first == WM_NONE)
        break;
      join_ways (tracer, &ways[first], ways[second]);
      ways[second] = ways[--tracer->way_count];
    }
  int last = 0;
  while (ways[last].block != block)
    last++;
  struct way way = ways[last];
  ways[last] = ways[--tracer->way_count];
  if (!tracer->way_count)
    way.path = 0;
  /* GCC's code has run at least the shortest of the ways that meet here.  */
  if (!way.path)
    tracer->frame->trace->tally.overhead += way.arm.instructions;
  tracer->has_waited &= way.path != 0;
  return way;
}

/* Blocks of the current loop run first, then those after it, then a header.  */
static int
urgency (const struct tracer *tracer, int block)
{
  const struct wm_routine *routine = tracer->frame->routine;
  if (is_header (routine, block))
    return 0;
  return routine->blocks.at[block].loop == tracer->current_loop ? 2 : 1;
}

static int
next_block (struct tracer *tracer)
{
  const struct wm_block *blocks = tracer->frame->routine->blocks.at;
  int best = WM_NONE;
  for (int i = 0; i < tracer->way_count; i++)
    {
      int block = tracer->ways[i].block;
      if (tracer->ways[i].has_entered)
        continue;
      best = best == WM_NONE ? block : best;
      int lead = urgency (tracer, block) - urgency (tracer, best);
      if (lead > 0 || (lead == 0 && block < best))
        best = block;
    }
  for (int i = 0; i < tracer->way_count && urgency (tracer, best) < 2; i++)
    {
      int block = tracer->ways[i].block;
      if (blocks[block].loop != blocks[best].loop
          || urgency (tracer, block) != urgency (tracer, best))
        wm_give_up (tracer->frame->trace, "its trip count is not a constant");
    }
  return best;
}

/* Whether the innermost loop, which has ended, works on small limbs, or may yet
   turn out to as part of a nest.  */
static bool
may_have_digits (struct tracer *tracer)
{
  struct wm_trace *trace = tracer->frame->trace;
  const struct running_loop *loop = &tracer->loops[tracer->loop_count - 1];
  const struct running_loop *nest = tracer->loop_count > 1 ? loop - 1 : loop;
  if (trace->tally.digit_loops > nest->before.digit_loops)
    return true;
  if (wm_has_digits (trace, nest->first_node))
    {
      trace->tally.digit_loops++;
      return true;
    }
  return nest != loop && nest->trips <= MAX_UNTELLING_TRIPS
         && trace->tally.multiplications > loop->before.multiplications;
}

static void
leave_loops (struct tracer *tracer, int block)
{
  struct wm_trace *trace = tracer->frame->trace;
  for (; tracer->loop_count && !trace->obstacle; tracer->loop_count--)
    {
      const struct running_loop *loop = &tracer->loops[tracer->loop_count - 1];
      if (wm_in_loop (tracer->frame->routine, block, loop->header))
        return;
      int carries = trace->tally.carries - loop->before.carries;
      trace->tally.hidden_carries += carries;
      trace->tally.loops++;
      bool is_narrow
          = trace->tally.narrow_accesses > loop->before.narrow_accesses;
      carries += trace->tally.word_steps - loop->before.word_steps;
      if (!may_have_digits (tracer) && !carries
          && ((is_narrow && !trace->tally.digit_loops
               && !trace->tally.word_steps)
              || trace->nodes.count - loop->first_node > MAX_COMPANION_NODES))
        wm_give_up (trace, "it has a loop over other than limbs");
    }
}

static void
start_iteration (struct tracer *tracer, int header)
{
  struct wm_trace *trace = tracer->frame->trace;
  uint64_t hash = trace->tally.address_hash;
  if (!tracer->loop_count
      || tracer->loops[tracer->loop_count - 1].header != header)
    {
      if (tracer->loop_count == MAX_LOOP_DEPTH)
        wm_give_up (trace, "its loops are nested too deeply");
      else
        tracer->loops[tracer->loop_count++]
            = (struct running_loop){ header,       1,    trace->nodes.count,
                                     trace->tally, hash, 0 };
      return;
    }
  struct running_loop *loop = &tracer->loops[tracer->loop_count - 1];
  trace->tally.overhead += LOOP_COST;
  bool is_narrow = trace->tally.narrow_accesses > loop->before.narrow_accesses;
  if (++loop->trips > (is_narrow ? WM_MAX_NARROW_TRIPS : WM_MAX_TRIPS))
    wm_give_up (trace, "it has too many iterations");
  else if (loop->trips == 3 && hash - loop->hash_so_far == loop->last_hash)
    wm_give_up (trace, "it only repeats itself on the same limbs");
  loop->last_hash = hash - loop->hash_so_far;
  loop->hash_so_far = hash;
}

/* Whether the op TESTED is a bit or a limb, or the low part of one.  */
static bool
may_test_carry (const struct wm_routine *routine, int tested)
{
  const struct wm_op *op = &routine->ops.at[tested];
  while ((op->opcode == WM_CONVERT || op->opcode == WM_AND)
         && op->type.precision < WM_LIMB_BITS && op->bits > 1)
    op = &routine->ops.at[op->operands[0]];
  return !op->is_pointer
         && (op->type.precision >= WM_LIMB_BITS || op->bits <= 1);
}

/* Takes the edges out of the block that WAY has run.  */
static void
branch (struct tracer *tracer, const struct way *way)
{
  int block = way->block, path = way->path;
  int instructions = path ? way->arm.instructions : 0;
  struct wm_trace *trace = tracer->frame->trace;
  const struct wm_block *it = &tracer->frame->routine->blocks.at[block];
  if (it->test == WM_OPAQUE)
    {
      take_edge (tracer, it->first_edge, path, instructions);
      return;
    }
  int holds = wm_test_result (tracer->frame, block);
  if (wm_is_constant (trace, holds))
    take_edge (tracer, it->first_edge + !wm_op_of (trace, holds)->bits, path,
               instructions);
  else if (!trace->obstacle)
    {
      if (!path)
        {
          tracer->first_conditional_node = trace->nodes.count;
          tracer->first_conditional_block = tracer->run->blocks.count;
          tracer->has_waited = false;
        }
      trace->tally.hidden_carries
          += may_test_carry (tracer->frame->routine, it->tested[0]);
      trace->tally.branches++;
      take_edge (tracer, it->first_edge, add_path (tracer, path, holds),
                 instructions + JUMP_COST);
      take_edge (tracer, it->first_edge + 1,
                 add_path (tracer, path, wm_negation (trace, holds)),
                 instructions + JUMP_COST);
    }
}

/* Whether the run ends ahead of BLOCK.  */
static bool
is_beyond (const struct tracer *tracer, int block)
{
  const struct wm_routine *routine = tracer->frame->routine;
  const struct wm_run *run = tracer->run;
  return block == run->stop || block == run->loop
         || !wm_in_loop (routine, block, run->loop)
         || !wm_dominates (routine, tracer->first_block, block);
}

/* Runs the rest of WAY's block and takes its edges, unless it has to wait.  */
static void
go_on (struct tracer *tracer, struct way way, bool was_conditional)
{
  struct wm_trace *trace = tracer->frame->trace;
  trace->is_conditional = was_conditional || way.path;
  if (way.path)
    wm_run_arm (tracer->frame, way.block, &way.arm);
  else
    wm_run_ops (tracer->frame, way.block, way.arm.next_op);
  trace->is_conditional = was_conditional;
  if (way.arm.waits)
    {
      way.has_entered = tracer->has_waited = true;
      tracer->ways[tracer->way_count++] = way;
      return;
    }
  free (way.arm.held.list.at);
  if (!trace->obstacle && !tracer->frame->routine->blocks.at[way.block].returns)
    branch (tracer, &way);
}

/* Lets a way go on that has waited, or makes the access that all wait for.
   Returns false if neither can be done.  */
static bool
resume (struct tracer *tracer, bool was_conditional)
{
  struct wm_arm *arms[MAX_WAYS];
  int conditions[MAX_WAYS], count = 0;
  for (int i = 0; i < tracer->way_count; i++)
    {
      struct way way = tracer->ways[i];
      if (way.arm.waits)
        arms[count++] = &tracer->ways[i].arm;
      else if (way.has_entered)
        {
          tracer->ways[i] = tracer->ways[--tracer->way_count];
          go_on (tracer, way, was_conditional);
          return true;
        }
    }
  if (count < tracer->way_count)
    return false;
  for (int i = 0; i < count; i++)
    conditions[i] = condition_within (tracer, tracer->ways[i].path, 0);
  wm_share_access (tracer->frame, arms, conditions, count);
  tracer->first_conditional_node = tracer->frame->trace->nodes.count;
  return true;
}

/* Whether another way has run BLOCK while the one that comes to it waited.  */
static bool
was_overtaken (struct tracer *tracer, int block)
{
  const struct wm_run *run = tracer->run;
  if (!tracer->has_waited)
    return false;
  wm_spend (tracer->frame->trace,
            run->blocks.count - tracer->first_conditional_block);
  for (int i = tracer->first_conditional_block; i < run->blocks.count; i++)
    if (run->blocks.at[i] == block)
      return true;
  return false;
}

/* Runs one block, and returns whether to go on.  */
static bool
step (struct tracer *tracer, bool was_conditional)
{
  struct wm_frame *frame = tracer->frame;
  struct wm_trace *trace = frame->trace;
  struct wm_run *run = tracer->run;
  if (resume (tracer, was_conditional))
    return !trace->obstacle;
  int number = next_block (tracer);
  if (was_overtaken (tracer, number))
    return wm_give_up (trace, "it has a branch around an access");
  const struct wm_block *block = &frame->routine->blocks.at[number];
  struct way way = gather_ways (tracer, number);
  leave_loops (tracer, number);
  if (trace->obstacle)
    return false;
  if (way.edge != WM_NONE && !way.path && !tracer->loop_count)
    {
      run->cut = (struct wm_cut){ way.edge, trace->nodes.count,
                                  run->blocks.count, trace->tally };
      if (run->cuts)
        PUSH (run->cuts->list, run->cut);
    }
  if (is_beyond (tracer, number) || (block->returns && !frame->is_whole))
    {
      run->has_arrived = number == run->stop && !way.path;
      return false;
    }

  if (is_header (frame->routine, number))
    start_iteration (tracer, number);
  if (block->obstacle)
    wm_give_up (trace, block->obstacle);
  if (way.path
      && (block->returns
          || trace->nodes.count - tracer->first_conditional_node
                 > MAX_CONDITIONAL_NODES))
    wm_give_up (trace, "it has a branch around too much");
  for (int i = 0; i < phi_count (frame->routine, number); i++)
    *wm_latest (frame, block->first_op + i)
        = tracer->phi_values.at[way.first_phi + i];
  PUSH (run->blocks, number);
  tracer->current_loop = block->loop;
  way.arm.next_op = block->first_op;
  go_on (tracer, way, was_conditional);
  if (block->returns && !trace->obstacle)
    {
      run->result = wm_value (frame, block->result);
      run->has_arrived = true;
    }
  return !block->returns && !trace->obstacle;
}

void
wm_run_from (struct wm_frame *frame, int edge, struct wm_run *run)
{
  struct tracer tracer = { .frame = frame,
                           .run = run,
                           .first_block = frame->routine->edges.at[edge].to,
                           .current_loop = run->loop };
  PUSH (tracer.paths, ((struct path){ 0, 0, 0 }));
  run->cut.edge = WM_NONE;
  bool was_conditional = frame->trace->is_conditional;
  take_edge (&tracer, edge, 0, 0);
  while (!frame->trace->obstacle && step (&tracer, was_conditional))
    continue;
  /* Whatever stopped the others, they had gone too far.  */
  for (int i = 0; i < tracer.way_count && !frame->trace->budget->was_exceeded;
       i++)
    if (tracer.ways[i].arm.waits)
      frame->trace->obstacle = tracer.ways[i].arm.held.list.count
                                   ? "it has a branch around a store"
                                   : "it has a branch around a load";
  run->failed_loop = tracer.loop_count && frame->trace->obstacle
                         ? tracer.loops[tracer.loop_count - 1].header
                         : WM_NONE;
  for (int i = 0; i < tracer.way_count; i++)
    free (tracer.ways[i].arm.held.list.at);
  free (tracer.paths.at);
  free (tracer.phi_values.at);
}

int
wm_run_call (struct wm_frame *frame)
{
  struct wm_run run = { .loop = WM_NONE, .stop = WM_NONE };
  wm_run_from (frame, frame->routine->blocks.at[0].first_edge, &run);
  free (run.blocks.at);
  return run.has_arrived ? run.result
                         : wm_give_up (frame->trace, "it does not return");
}
