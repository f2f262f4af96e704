/* The tests that admit a loop to its fast rounds: that it runs long enough, and
   that its loads miss its stores.  */

#include "passes/widemul/core/trace/stream-tests.h"

#include <stdlib.h>

enum
{
  MAX_OVERLAP_TESTS = 2,
  MAX_STEP = 4096
};

enum motion
{
  FIXED,
  STEPS, /* By a constant in each iteration.  */
  VARIES
};

/* How a node of the fast trace changes from one iteration to the next.  */
struct movement
{
  enum motion motion;
  int64_t step;
  int on_entry; /* Its value in the guard, once that is made.  */
};

struct tester
{
  struct wm_stream *stream;
  struct wm_frame *entry;
  struct movement *movements;
};

struct wm_test
wm_as_test (struct wm_trace *trace, int bit)
{
  struct wm_op op = *wm_op_of (trace, bit);
  if (wm_is_comparison (op.opcode))
    return (struct wm_test){ op.opcode, op.operands[0], op.operands[1] };
  return (struct wm_test){ WM_NOT_EQUAL, bit, wm_known (trace, op.type, 0) };
}

void
wm_keep_test (struct wm_trace *trace, struct wm_test test)
{
  trace->nodes.at[test.a].is_output = trace->nodes.at[test.b].is_output = true;
}

static struct movement
movement_of (const struct tester *tester, int number)
{
  const struct wm_trace *fast = &tester->stream->fast.trace;
  const struct wm_node *node = &fast->nodes.at[number];
  if (node->source || node->op.opcode == WM_ADDRESS)
    return (struct movement){ FIXED, 0, 0 };
  enum motion motion = wm_is_pure (node->op.opcode) ? FIXED : VARIES;
  for (int i = 0; i < WM_MAX_OPERANDS; i++)
    if (tester->movements[node->op.operands[i]].motion > motion)
      motion = tester->movements[node->op.operands[i]].motion;

  uint64_t step = 0;
  for (unsigned i = 0; motion == STEPS && i < node->form.count; i++)
    {
      struct linear_term term = node->form.terms[i];
      if ((int)term.leaf == number)
        motion = VARIES;
      step += term.coefficient * (uint64_t)tester->movements[term.leaf].step;
    }
  int unused = motion == STEPS ? WM_LIMB_BITS - node->op.type.precision : 0;
  return (struct movement){ motion, (int64_t)(step << unused) >> unused, 0 };
}

static void
find_movements (struct tester *tester)
{
  const struct wm_stream *stream = tester->stream;
  for (int i = 1, phi = 0; i < stream->fast.trace.nodes.count; i++)
    {
      struct movement *it = &tester->movements[i];
      if (phi == stream->phi_count
          || stream->nodes.at[stream->fast.first_input + phi] != i)
        *it = movement_of (tester, i);
      else
        it->motion
            = wm_differ_by (
                  &stream->fast.trace,
                  stream->nodes.at[stream->fast.first.first_node + phi++], i,
                  &it->step)
                  ? STEPS
                  : VARIES;
    }
}

/* The value in the first round of a node that does not vary.  */
static int
on_entry (struct tester *tester, int number)
{
  struct wm_trace *fast = &tester->stream->fast.trace,
                  *guard = &tester->stream->guard;
  if (!number || tester->movements[number].on_entry)
    return tester->movements[number].on_entry;
  const struct wm_node *node = &fast->nodes.at[number];
  struct wm_op op = node->op;
  for (int i = 0; i < WM_MAX_OPERANDS; i++)
    op.operands[i] = on_entry (tester, op.operands[i]);
  int value;
  if (node->source)
    value = wm_value (tester->entry, node->source);
  else if (op.opcode == WM_ADDRESS)
    value
        = wm_object_address (guard, fast->objects.at[op.number].object, false);
  else
    value = wm_evaluate (guard, &op);
  return tester->movements[number].on_entry = value;
}

static int
subtract (struct wm_trace *trace, struct wm_type type, int a, int b)
{
  return wm_compute (trace, WM_SUBTRACT, type, a, b);
}

/* Whether HIGH is at least TRAVEL above LOW.  */
static int
has_room (struct wm_trace *guard, bool is_ordered, int low, int high,
          int64_t travel)
{
  struct wm_type type = wm_type_of (guard, low);
  struct wm_type as_bits = { type.precision, false };
  struct facts start = guard->nodes.at[low].facts;
  if (is_ordered && wm_is_constant (guard, low)
      && start.min + travel
             <= facts_unknown (type.precision, type.is_signed).max)
    return wm_compare (guard, WM_LESS_EQUAL,
                       wm_known (guard, type, start.min + travel), high);
  int distance = subtract (guard, as_bits, high, low);
  int far = wm_compare (guard, WM_LESS_EQUAL, wm_known (guard, as_bits, travel),
                        distance);
  return is_ordered ? wm_compute (guard, WM_AND, wm_bit_type, far,
                                  wm_compare (guard, WM_LESS, low, high))
                    : far;
}

/* If the bound is N steps from where the counter was before the first, the
   first N - 1 tests pass, and so N iterations run.  */
static void
test_length (struct tester *tester, int copies)
{
  struct wm_stream *stream = tester->stream;
  struct wm_trace *guard = &stream->guard;
  struct wm_test test = stream->fast.first.repeats,
                 last = stream->fast.last.repeats;
  bool counter_is_first = tester->movements[test.a].motion == STEPS;
  int counter = counter_is_first ? test.a : test.b;
  int bound = counter_is_first ? test.b : test.a;
  int64_t step = tester->movements[counter].step, moved;
  bool is_ordered = test.comparison != WM_NOT_EQUAL;
  struct wm_type type = wm_type_of (&stream->fast.trace, counter);
  stream->counter = counter_is_first ? last.a : last.b;
  if (tester->movements[counter].motion != STEPS
      || tester->movements[bound].motion != FIXED || test.comparison == WM_EQUAL
      || (is_ordered && counter_is_first != (step > 0))
      || !wm_differ_by (&stream->fast.trace, stream->counter, counter, &moved))
    {
      wm_give_up (guard, "its trip count is not known on entry");
      return;
    }
  int64_t travel
      = step < -MAX_STEP || step > MAX_STEP ? 0 : llabs (step) * copies;
  if (!travel || travel & (travel - 1) || type.precision < WM_LIMB_BITS / 2)
    {
      wm_give_up (guard, "its counter is narrow, or has an odd step");
      return;
    }

  int start = wm_compute (guard, WM_ADD, type, on_entry (tester, counter),
                          wm_known (guard, type, -step));
  int end = on_entry (tester, bound);
  int low = step > 0 ? start : end, high = step > 0 ? end : start;
  int is_long = has_room (guard, is_ordered, low, high, travel);
  if (!wm_op_of (guard, is_long)->bits)
    wm_give_up (guard, "it is short");
  stream->is_long = wm_as_test (guard, is_long);
  stream->length_end = guard->nodes.count;

  int whole_rounds
      = wm_compute (guard, WM_AND, type, subtract (guard, type, high, low),
                    wm_known (guard, type, -travel));
  stream->limit = wm_compute (guard, step > 0 ? WM_ADD : WM_SUBTRACT, type,
                              start, whole_rounds);
}

/* The one place that is stored to, or WM_NONE.  */
static int
stored_place (struct tester *tester)
{
  const struct wm_trace *fast = &tester->stream->fast.trace;
  int place = WM_NONE;
  for (int i = 0; i < fast->cells.count; i++)
    {
      const struct wm_cell *cell = &fast->cells.at[i];
      if (cell->size != WM_LIMB_BYTES || cell->offset % WM_LIMB_BYTES
          || (cell->was_stored && place != WM_NONE && place != cell->place))
        wm_give_up (&tester->stream->guard,
                    "it must access only 64-bit limbs, and store to one array");
      if (cell->was_stored)
        place = cell->place;
    }
  return place;
}

static void
test_overlap (struct tester *tester)
{
  struct wm_stream *stream = tester->stream;
  struct wm_trace *guard = &stream->guard;
  int stored = stored_place (tester), tests = 0;
  int is_apart = wm_known (guard, wm_bit_type, 1);
  for (int i = 0; i < stream->fast.trace.places.count && !guard->obstacle; i++)
    {
      const struct wm_place *place = &stream->fast.trace.places.at[i];
      if (place->least_overlap > place->most_overlap)
        continue;
      int to = stream->fast.trace.places.at[stored].base;
      struct movement a = tester->movements[place->base],
                      b = tester->movements[to];
      if (a.motion != STEPS || b.motion != STEPS || a.step != b.step
          || ++tests > MAX_OVERLAP_TESTS)
        {
          wm_give_up (guard,
                      "at most three arrays must advance by one step; "
                      "loading a fixed operand ahead of the loop may help");
          return;
        }
      int from = on_entry (tester, place->base);
      int distance
          = subtract (guard, wm_limb_type, from, on_entry (tester, to));
      distance
          = wm_compute (guard, WM_ADD, wm_limb_type, distance,
                        wm_known (guard, wm_limb_type, -place->least_overlap));
      int span = wm_known (guard, wm_limb_type,
                           place->most_overlap - place->least_overlap);
      is_apart = wm_compute (guard, WM_AND, wm_bit_type, is_apart,
                             wm_compare (guard, WM_LESS, span, distance));
    }
  if (!wm_op_of (guard, is_apart)->bits)
    wm_give_up (guard, "its loads and stores overlap");
  stream->is_apart = wm_as_test (guard, is_apart);
}

void
wm_make_stream_tests (struct wm_stream *stream, int copies,
                      struct wm_frame *entry)
{
  struct tester tester = { stream, entry,
                           wm_zeroed (stream->fast.trace.nodes.count,
                                      sizeof *tester.movements) };
  find_movements (&tester);
  test_length (&tester, copies);
  test_overlap (&tester);
  wm_keep_test (&stream->guard, stream->is_long);
  wm_keep_test (&stream->guard, stream->is_apart);
  stream->guard.nodes.at[stream->limit].is_output = true;
  free (tester.movements);
}
