/* Signs of limb arithmetic that show without running a routine.  They only tell
   where a trace is worth its time.  */

#include "passes/widemul/core/trace/signs.h"
#include "passes/widemul/core/trace/tracer.h"

/* How far from a possible carry its sum is looked for.  */
enum
{
  MAX_FORMULA_DEPTH = 6,
  NEARBY_OPS = 24
};

static bool
is_sum_of_variables (const struct wm_routine *routine, const struct wm_op *op)
{
  return (op->opcode == WM_ADD || op->opcode == WM_SUBTRACT) && !op->is_pointer
         && routine->ops.at[op->operands[1]].opcode != WM_CONSTANT;
}

/* Whether OP is a sum of variables, or a bitwise formula with one.  */
static bool
shows_sum (const struct wm_routine *routine, const struct wm_op *op, int depth)
{
  bool is_bitwise = op->opcode == WM_AND || op->opcode == WM_OR
                    || op->opcode == WM_XOR || op->opcode == WM_NOT
                    || op->opcode == WM_CONVERT;
  for (int i = 0; is_bitwise && depth && i < 2; i++)
    if (shows_sum (routine, &routine->ops.at[op->operands[i]], depth - 1))
      return true;
  return is_sum_of_variables (routine, op);
}

/* Whether something is soon subtracted from one of OPERANDS, as x - y or x - c
   goes with x < y.  */
static bool
has_difference_nearby (const struct wm_routine *routine, const int *operands)
{
  int later = operands[operands[1] > operands[0]];
  for (int i = later + 1; i < later + NEARBY_OPS && i < routine->ops.count; i++)
    {
      const struct wm_op *op = &routine->ops.at[i];
      if (op->opcode == WM_SUBTRACT && is_sum_of_variables (routine, op)
          && (op->operands[0] == operands[0] || op->operands[0] == operands[1]))
        return true;
    }
  return false;
}

static bool
has_addend (const struct wm_routine *routine, const struct wm_op *sum,
            int addend)
{
  while (sum->opcode == WM_CONVERT)
    sum = &routine->ops.at[sum->operands[0]];
  while (routine->ops.at[addend].opcode == WM_CONVERT
         && sum->operands[0] != addend && sum->operands[1] != addend)
    addend = routine->ops.at[addend].operands[0];
  return is_sum_of_variables (routine, sum)
         && (sum->operands[0] == addend || sum->operands[1] == addend);
}

/* Most comparisons and signs in a loop are no carries, having no sum.  Those of
   32 bits are so common that they must show more.  */
static bool
is_carry_of_sum (const struct wm_routine *routine, const struct wm_op *op,
                 bool is_test)
{
  const struct wm_op *first = &routine->ops.at[op->operands[0]],
                     *second = &routine->ops.at[op->operands[1]];
  struct wm_outline outline = wm_outline_of (op, first, second);
  if (wm_carry_width (outline) == WM_DIGIT_BITS
      && outline.precision == WM_DIGIT_BITS)
    return op->opcode == WM_SHIFT_RIGHT || outline.is_signed
               ? !is_test && first->opcode >= WM_AND && first->opcode <= WM_XOR
                     && shows_sum (routine, first, MAX_FORMULA_DEPTH)
               : (!is_test && !outline.by_constant
                  && has_difference_nearby (routine, op->operands))
                     || has_addend (routine, first, op->operands[1])
                     || has_addend (routine, second, op->operands[0]);
  if (!wm_may_be_carry (outline))
    return false;
  if (op->opcode == WM_ADD || op->opcode == WM_SUBTRACT)
    return is_sum_of_variables (routine, op);
  if (op->opcode == WM_SHIFT_RIGHT || outline.is_signed)
    return !is_test && shows_sum (routine, first, MAX_FORMULA_DEPTH);
  return is_sum_of_variables (routine, first)
         || is_sum_of_variables (routine, second)
         || (!is_test && !outline.by_constant
             && has_difference_nearby (routine, op->operands));
}

static struct wm_op
test_of (const struct wm_block *block)
{
  return (struct wm_op){ .opcode = block->test,
                         .operands = { block->tested[0], block->tested[1] } };
}

/* A loop's blocks come after its header, and no later than its last latch.  */
bool
wm_is_limb_loop (const struct wm_routine *routine, int header)
{
  int last = header;
  for (int number = header; number <= last; number++)
    {
      const struct wm_block *block = &routine->blocks.at[number];
      if (block->loop != header)
        continue;
      struct wm_op test = test_of (block);
      if (is_carry_of_sum (routine, &test, true))
        return true;
      for (int i = block->first_op; i < block->end_op; i++)
        if (is_carry_of_sum (routine, &routine->ops.at[i], false))
          return true;
      for (int i = 0; i < block->edge_count; i++)
        {
          int next = routine->edges.at[block->first_edge + i].to;
          if (next > last && routine->blocks.at[next].loop == header)
            last = next;
        }
    }
  return false;
}

static bool
may_be_limb_work (const struct wm_routine *routine, const struct wm_op *op,
                  bool is_test, bool may_be_unrolled)
{
  const struct wm_op *first = &routine->ops.at[op->operands[0]],
                     *second = &routine->ops.at[op->operands[1]];
  struct wm_outline outline = wm_outline_of (op, first, second);
  if (op->builtin_cost || op->opcode == WM_MULTIPLY_MEMORY
      || (may_be_unrolled
          && (op->opcode == WM_MULTIPLY || op->opcode == WM_SHIFT_RIGHT)))
    return true;
  if (wm_carry_width (outline) != WM_DIGIT_BITS)
    return wm_may_be_carry (outline) && !first->is_pointer;
  return outline.precision == WM_DIGIT_BITS
             ? is_carry_of_sum (routine, op, is_test)
             : shows_sum (routine, first, MAX_FORMULA_DEPTH);
}

static bool
has_limb_work (const struct wm_routine *routine, const struct wm_block *block)
{
  bool may_be_unrolled = false;
  for (int loop = block->loop; loop != WM_NONE;
       loop = routine->blocks.at[loop].outer_loop)
    may_be_unrolled |= (uint64_t)routine->blocks.at[loop].likely_repeats
                       <= WM_MAX_NARROW_TRIPS;
  for (int i = block->first_op; i < block->end_op; i++)
    if (may_be_limb_work (routine, &routine->ops.at[i], false, may_be_unrolled))
      return true;
  struct wm_op test = test_of (block);
  return may_be_limb_work (routine, &test, true, false);
}

void
wm_find_barren_blocks (const struct wm_routine *routine, bool *barren)
{
  for (int i = 0; i < routine->blocks.count; i++)
    barren[i] = true;
  for (int i = routine->blocks.count - 1; i >= 0; i--)
    {
      const struct wm_block *block = &routine->blocks.at[i];
      /* A loop is tried whatever is in it, to find what the obstacle is.  */
      if (has_limb_work (routine, block))
        {
          barren[i] = false;
          if (block->loop != WM_NONE)
            barren[block->loop] = false;
        }
      for (int j = 0; !block->obstacle && j < block->edge_count; j++)
        {
          int next = routine->edges.at[block->first_edge + j].to;
          barren[i] &= next <= i || barren[next];
        }
    }
}
