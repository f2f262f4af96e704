/* Estimates, in instructions, of a plan and of what GCC makes of the statements
   that it replaces.  The second errs on the low side.  Loads, stores and
   constants are the same for both, and are left out.  */

#include "passes/widemul/planner.h"

enum
{
  LOW_LIMB = 1,
  HIGH_LIMB = 2,
  BOTH_LIMBS = 3,
  SPILL_COST = 2
};

/* How a register or a statement is used.  */
struct usage
{
  int uses;
  int last;  /* The last step or statement that reads it.  */
  int limbs; /* Of a statement: those that are needed.  */
};

/* A low half that only feeds a plain addition is a multiply-add.  */
static int
step_cost (const struct wm_plan *plan, const struct usage *usage,
           const struct wm_step *step)
{
  if (step->action == WM_STEP_OUTPUT || step->action == WM_STEP_CLEAR_FLAGS)
    return 0;
  if (step->action != WM_STEP_MULTIPLY)
    return 1;
  const struct wm_step *user = &plan->steps.at[usage[step->result].last];
  bool fused = usage[step->result].uses == 1 && user->action == WM_STEP_ADD
               && !user->reads_flag && !user->sets_flag;
  return (step->result && !fused) + (step->high != 0);
}

/* Counts a spill whenever a step makes a value while all registers are full.
   Inputs crowd the others out, but can be reloaded without a store.  */
static int
count_spills (const struct wm_plan *plan, const struct usage *usage,
              int registers)
{
  int live = 0, spills = 0;
  for (int i = 0; i < plan->steps.count; i++)
    {
      const struct wm_step *step = &plan->steps.at[i];
      const int operands[] = { step->a, step->b == step->a ? 0 : step->b };
      int before = live;
      for (int j = 0; j < 2; j++)
        live -= plan->registers.at[operands[j]].origin == WM_FROM_STEP
                && usage[operands[j]].last == i;
      live += (step->result && usage[step->result].uses) + (step->high != 0);
      if (live > registers && live > before)
        spills += live - (before > registers ? before : registers);
    }
  return spills;
}

void
wm_cost_steps (struct wm_plan *plan, const struct wm_target *target)
{
  struct usage *usage = wm_zeroed (plan->registers.count, sizeof *usage);
  for (int i = 0; i < plan->steps.count; i++)
    {
      const int operands[] = { plan->steps.at[i].a, plan->steps.at[i].b };
      for (int j = 0; j < 2; j++)
        {
          usage[operands[j]].uses++;
          usage[operands[j]].last = i;
        }
    }
  plan->cost = 0;
  for (int i = 0; i < plan->steps.count; i++)
    plan->cost += step_cost (plan, usage, &plan->steps.at[i]);
  plan->spills = SPILL_COST * count_spills (plan, usage, target->registers);
  free (usage);
}

struct estimate
{
  const struct wm_lifter *lifter;
  struct usage *usage;
};

/* The limbs of its operands that STATEMENT needs for LIMBS of its own.  */
static int
operand_limbs (const struct wm_lifter *lifter,
               const struct wm_statement *statement, int limbs)
{
  switch (statement->opcode)
    {
    case WM_CONVERT:
    case WM_ADD:
    case WM_SUBTRACT:
    case WM_NEGATE:
    case WM_MULTIPLY:
      return limbs == LOW_LIMB ? LOW_LIMB : BOTH_LIMBS;
    case WM_AND:
      return lifter->statements[statement->operands[1]].bits >> WM_LIMB_BITS
                 ? limbs
                 : LOW_LIMB;
    case WM_SHIFT_RIGHT:
      return HIGH_LIMB;
    case WM_SHIFT_LEFT:
      return LOW_LIMB;
    default:
      return BOTH_LIMBS;
    }
}

/* Whether STATEMENT only passes on a flag or its limbs.  */
static bool
is_copy (const struct wm_lifter *lifter, int statement)
{
  const struct wm_statement *it = &lifter->statements[statement];
  return it->opcode == WM_CONVERT
         || (it->opcode == WM_NOT_EQUAL
             && lifter->results[statement].low
                    == lifter->results[it->operands[0]].low);
}

/* Whether the result of STATEMENT needs no instruction of its own, as a flag or
   a product, because all that it does is enter a sum of one limb or a choice.
 */
static bool
folds_into_user (const struct estimate *estimate, int statement)
{
  do
    {
      const struct usage *usage = &estimate->usage[statement];
      if (usage->uses != 1)
        return false;
      statement = usage->last;
      if (statement == WM_NONE)
        return true;
    }
  while (is_copy (estimate->lifter, statement));
  enum wm_opcode opcode = estimate->lifter->statements[statement].opcode;
  return (opcode == WM_ADD || opcode == WM_SUBTRACT || opcode == WM_NEGATE
          || opcode == WM_CHOOSE)
         && estimate->usage[statement].limbs == LOW_LIMB;
}

static bool
has_high_limb (const struct wm_lifter *lifter, int statement)
{
  return lifter->statements[statement].precision == WM_WIDE_BITS
         && lifter->results[statement].high;
}

static int
statement_cost (const struct estimate *estimate, int statement)
{
  const struct wm_lifter *lifter = estimate->lifter;
  const struct wm_statement *it = &lifter->statements[statement];
  int limbs = estimate->usage[statement].limbs, a = it->operands[0],
      b = it->operands[1];
  bool wide = it->precision == WM_WIDE_BITS, high = limbs & HIGH_LIMB;
  if (!limbs || is_copy (lifter, statement))
    return 0;
  switch (it->opcode)
    {
    case WM_ADD:
    case WM_SUBTRACT:
      return (lifter->results[a].low && lifter->results[b].low) + high;
    case WM_MULTIPLY:
      if (!high)
        return !folds_into_user (estimate, statement);
      return (limbs & LOW_LIMB) + 1 + has_high_limb (lifter, a)
             + has_high_limb (lifter, b);
    case WM_CARRY_OF_ADD:
    case WM_BORROW_OF_SUBTRACT:
      return !folds_into_user (estimate, statement);
    case WM_LESS:
    case WM_LESS_EQUAL:
    case WM_EQUAL:
    case WM_NOT_EQUAL:
      return 1 + !folds_into_user (estimate, statement);
    case WM_AND:
      return !wide || lifter->results[statement].low != lifter->results[a].low;
    case WM_OR:
    case WM_XOR:
    case WM_SHIFT_RIGHT:
      return !wide;
    case WM_SHIFT_LEFT:
      return lifter->statements[b].bits != WM_LIMB_BITS;
    case WM_NOT: /* Part of a bit clear or an inverted condition.  */
      return 0;
    default:
      return 1;
    }
}

static void
record_use (const struct estimate *estimate, int statement, int user, int limbs)
{
  struct usage *usage = &estimate->usage[statement];
  usage->uses++;
  usage->last = user;
  usage->limbs
      |= estimate->lifter->statements[statement].precision == WM_WIDE_BITS
             ? limbs
             : LOW_LIMB;
}

int
wm_source_cost (const struct wm_lifter *lifter, int count, const bool *replaces)
{
  struct estimate estimate
      = { lifter, wm_zeroed (count, sizeof *estimate.usage) };
  int cost = 0;
  for (int i = count - 1; i >= 0; i--)
    {
      const struct wm_statement *statement = &lifter->statements[i];
      if (statement->due != WM_NEVER)
        record_use (&estimate, i, WM_NONE, BOTH_LIMBS);
      if (replaces[i])
        cost += statement_cost (&estimate, i);
      int limbs = replaces[i] ? operand_limbs (lifter, statement,
                                               estimate.usage[i].limbs)
                              : BOTH_LIMBS;
      for (int j = 0; j < WM_MAX_OPERANDS; j++)
        if (statement->operands[j] != WM_NONE)
          record_use (&estimate, statement->operands[j], i, limbs);
    }
  free (estimate.usage);
  return cost;
}
