/* Plans for random programs compute what exact arithmetic does, and keep to the
   rules of the flag and of positions.  An argument sets the number of programs.
 */

#include "passes/widemul/core/planner.h"
#include "testsuite/unit/widemul-exact.h"

#include <stdlib.h>

enum
{
  SMALL_PER_LARGE = 6,
  INPUTS_PER_PROGRAM = 8
};
static long program_count = 6000, lane_steps;

static const struct wm_target separate_halves
    = { .registers = 20,
        .multiply_keeps_flag = true,
        .arithmetic_keeps_flag = true,
        .has_conditional_compare = true,
        .has_zero_register = true };
static const struct wm_target clobbering_multiply
    = { .registers = 6, .paired_multiply = true, .gains_despite_spills = true };
static const struct wm_target two_flags = { .registers = 10,
                                            .paired_multiply = true,
                                            .multiply_keeps_flag = true,
                                            .has_second_flag = true,
                                            .gains_despite_spills = true };

enum flag_kind
{
  LOST,
  CARRY,
  BORROW,
  BOTH_LANES
};

static bool
is_arithmetic (const struct wm_step *step)
{
  return step->action == WM_STEP_ADD || step->action == WM_STEP_SUBTRACT;
}

static void
check_flag_rules (const struct wm_plan *plan, const struct wm_target *target)
{
  enum flag_kind flag = LOST;
  int position = 0;
  for (int i = 0; i < plan->steps.count; i++)
    {
      const struct wm_step *step = &plan->steps.at[i];
      CHECK (step->position >= position);
      for (; position < step->position; position++)
        if (disturbs[position])
          flag = LOST;
      enum flag_kind own
          = step->lane != WM_PLAIN || step->action == WM_STEP_CLEAR_FLAGS
                ? BOTH_LANES
            : step->action == WM_STEP_ADD || step->action == WM_STEP_SET_CARRY
                ? CARRY
                : BORROW;
      if (step->reads_flag)
        CHECK (i > 0 && step[-1].flag_live
               && (is_arithmetic (step) ? flag == own
                                        : flag == CARRY || flag == BORROW));
      CHECK (flag != BOTH_LANES || step->action != WM_STEP_OUTPUT
             || !step->flag_live);
      lane_steps += step->lane != WM_PLAIN;
      if (step->sets_flag || step->action == WM_STEP_CLEAR_FLAGS)
        flag = own;
      else if (is_arithmetic (step) ? !target->arithmetic_keeps_flag
                                    : step->action == WM_STEP_MULTIPLY
                                          && !target->multiply_keeps_flag)
        flag = LOST;
    }
}

/* Inputs exist before their uses, and replaced statements before their readers.
 */
static void
check_positions (const struct wm_plan *plan)
{
  static int delivered[MAX_STATEMENTS];
  for (int i = 0; i < program_size; i++)
    delivered[i] = plan->replaces[i] ? WM_NEVER : i + 1;
  for (int i = 0; i < plan->steps.count; i++)
    {
      const struct wm_step *step = &plan->steps.at[i];
      if (step->action == WM_STEP_OUTPUT)
        delivered[step->statement] = step->position;
      for (int j = 0; j < 2; j++)
        {
          const struct wm_register *reg
              = &plan->registers.at[j ? step->a : step->b];
          if (reg->origin == WM_FROM_INPUT)
            CHECK (!plan->replaces[reg->statement]
                   && reg->statement < step->position);
        }
    }
  for (int i = 0; i < program_size; i++)
    {
      CHECK (delivered[i] <= program[i].due);
      for (int j = 0; j < WM_MAX_OPERANDS && !plan->replaces[i]; j++)
        CHECK (program[i].operands[j] == WM_NONE
               || delivered[program[i].operands[j]] <= i);
    }
}

/* Returns the step's result, and above that its high half or new flag.  */
static wm_u128
execute_step (const struct wm_step *step, wm_u128 a, wm_u128 b, bool flag)
{
  switch (step->action)
    {
    case WM_STEP_OUTPUT:
      CHECK (((b << 64 | a) & wm_low_mask (program[step->statement].precision))
             == expected[step->statement]);
      return 0;
    case WM_STEP_MULTIPLY:
      return a * b;
    case WM_STEP_ADD:
      return a + b + (step->reads_flag && flag);
    case WM_STEP_SUBTRACT:
      return a - b - (step->reads_flag && flag);
    case WM_STEP_GET_FLAG:
      return flag;
    case WM_STEP_SELECT:
      return flag ? a : b;
    default:
      CHECK (a <= 1);
      return a << 64;
    }
}

static void
execute (const struct wm_plan *plan)
{
  uint64_t *values = wm_zeroed (plan->registers.count, sizeof *values);
  for (int i = 0; i < plan->registers.count; i++)
    {
      const struct wm_register *reg = &plan->registers.at[i];
      values[i] = reg->origin == WM_FROM_CONSTANT ? reg->constant
                  : reg->origin == WM_FROM_INPUT
                      ? (uint64_t)(expected[reg->statement] >> 64 * reg->limb)
                      : unit_random ();
    }
  bool flags[2] = { false, false };
  for (int i = 0; i < plan->steps.count; i++)
    {
      const struct wm_step *step = &plan->steps.at[i];
      bool *flag = &flags[step->lane == WM_SECOND_LANE];
      if (step->action == WM_STEP_CLEAR_FLAGS)
        flags[0] = flags[1] = false;
      wm_u128 result
          = execute_step (step, values[step->a], values[step->b], *flag);
      values[step->result] = result;
      values[step->high] = result >> 64;
      values[0] = 0;
      if (step->sets_flag)
        *flag = result >> 64;
    }
  free (values);
}

static void
check_plans (const struct wm_target *target)
{
  long planned = 0, gains = 0;
  for (long i = 0; i < program_count && !unit_failures; i++)
    {
      struct wm_source source
          = i % SMALL_PER_LARGE ? small_program () : random_program ();
      struct wm_plan plan;
      if (wm_make_plan (&source, target, &plan))
        {
          planned++;
          gains += wm_plan_gains (&plan);
          check_flag_rules (&plan, target);
          check_positions (&plan);
          for (int j = 0; j < INPUTS_PER_PROGRAM; j++)
            {
              evaluate_program ();
              execute (&plan);
            }
        }
      wm_plan_release (&plan);
    }
  printf ("%ld programs, %ld planned, %ld gain\n", program_count, planned,
          gains);
  CHECK (planned > program_count * 9 / 10);
  CHECK (gains > program_count / SMALL_PER_LARGE / 2);
}

static void
test_separate_halves (void)
{
  check_plans (&separate_halves);
}

/* Each target has its own seed, to see other programs.  */
static void
test_multiply_changes_flag (void)
{
  unit_seed = 2;
  check_plans (&clobbering_multiply);
}

static void
test_two_flags (void)
{
  unit_seed = 3;
  check_plans (&two_flags);
  CHECK (lane_steps > program_count / SMALL_PER_LARGE / 10);
}

/* y + 20 can carry, and subtracting 10 or 11 brings it back into a limb.  */
static void
test_carry_is_taken_back (void)
{
  program_size = mistake_odds = 0;
  int y = leaf (WM_OPAQUE, U64, -16),
      offset
      = binary (WM_ADD, U64, leaf (WM_OPAQUE, U64, 1), constant (U64, 10));
  int total = binary (WM_SUBTRACT, U128,
                      binary (WM_ADD, U128, y, constant (U64, 20)), offset);
  total = binary (WM_SUBTRACT, U128, total, leaf (WM_OPAQUE, U64, UINT64_MAX));
  program[offset].due = program[total].due = program_size;
  struct wm_source source
      = { program, program_size, disturbs, program_size, false };
  struct wm_plan plan;
  CHECK (wm_make_plan (&source, &separate_halves, &plan));
  for (int i = 0; i < 100; i++)
    {
      evaluate_program ();
      execute (&plan);
    }
  wm_plan_release (&plan);
}

static void
test_stays_a_bit (void)
{
  program_size = mistake_odds = 0;
  int carry = any_value (U128), x = any_value (U64), y = any_value (U64);
  int two = binary (WM_ADD, U128, binary (WM_ADD, U128, x, y), carry),
      three = binary (WM_ADD, U128, two, any_value (U64));
  CHECK (
      wm_stays_a_bit (program, carry, shift (WM_SHIFT_RIGHT, U128, two, 64)));
  CHECK (!wm_stays_a_bit (program, carry,
                          shift (WM_SHIFT_RIGHT, U128, three, 64)));
  CHECK (!wm_stays_a_bit (program, carry, shift (WM_SHIFT_LEFT, U128, x, 64)));
}

static bool
program_gains (const struct wm_target *target)
{
  struct wm_source source = finish_program ();
  struct wm_plan plan;
  bool gains = wm_make_plan (&source, target, &plan) && wm_plan_gains (&plan);
  wm_plan_release (&plan);
  return gains;
}

static bool
product_gains (int size, const struct wm_target *target)
{
  enum
  {
    MAX_SIZE = 33
  };
  program_size = mistake_odds = 0;
  int a[MAX_SIZE], sum[2 * MAX_SIZE], zero = constant (U64, 0);
  for (int i = 0; i < size; i++)
    {
      a[i] = any_value (U64);
      sum[i] = zero;
    }
  for (int i = 0; i < size; i++)
    {
      int carry = zero, factor = any_value (U64);
      for (int j = 0; j < size; j++)
        sum[i + j] = multiply_add (WM_ADD, 1, sum[i + j], a[j], factor, &carry);
      sum[i + size] = cast (U64, carry);
    }
  for (int i = 0; i < 2 * size; i++)
    program[sum[i]].due = MAX_STATEMENTS;
  return program_gains (target);
}

static void
test_size_of_products (void)
{
  CHECK (!product_gains (33, &two_flags));
  CHECK (product_gains (32, &two_flags));
  CHECK (!product_gains (22, &separate_halves));
  CHECK (product_gains (20, &separate_halves));
}

/* Whether a choice is planned whose operand is LENGTH sums and products deep.
 */
static bool
is_planned_at_depth (int length)
{
  program_size = mistake_odds = 0;
  int x = any_value (U64), bit = any_value (BOOL), value = x;
  for (int i = 0; i < length; i++)
    value = binary (i % 2 ? WM_ADD : WM_MULTIPLY, U64, value, x);
  program[append (WM_CHOOSE, U64, bit, value, x)].due = MAX_STATEMENTS;
  struct wm_source source = finish_program ();
  struct wm_plan plan;
  bool planned = wm_make_plan (&source, &separate_halves, &plan);
  wm_plan_release (&plan);
  return planned;
}

static void
test_depth_is_limited (void)
{
  CHECK (is_planned_at_depth (100));
  CHECK (!is_planned_at_depth (8100));
}

enum obstacle
{
  NO_OBSTACLE,
  CARRY_IN,
  FLAG_IS_READ_LATER,
  EARLY_OUTPUT
};

/* Whether two chains that add the halves of three products get lanes.  */
static bool
is_interleaved (enum obstacle obstacle)
{
  enum
  {
    WIDTH = 3,
    LOW = 1,
    HIGH = LOW + WIDTH,
    SUM = HIGH + WIDTH
  };
  struct wm_plan plan = { .registers.count = SUM + 2 * WIDTH };
  if (obstacle == CARRY_IN)
    WM_PUSH (plan.steps, ((struct wm_step){ .action = WM_STEP_SET_CARRY,
                                            .sets_flag = true }));
  for (int i = 0; i < WIDTH; i++)
    WM_PUSH (plan.steps, ((struct wm_step){ .action = WM_STEP_MULTIPLY,
                                            .result = LOW + i,
                                            .high = HIGH + i }));
  for (int i = 0; i < 2 * WIDTH; i++)
    {
      bool last = i % WIDTH == WIDTH - 1;
      WM_PUSH (plan.steps,
               ((struct wm_step){
                   .action = WM_STEP_ADD,
                   .result = SUM + i,
                   .a = LOW + i,
                   .reads_flag = i % WIDTH || (!i && obstacle == CARRY_IN),
                   .sets_flag = !last,
                   .flag_live
                   = !last || (i > WIDTH && obstacle == FLAG_IS_READ_LATER),
                   .position = i > 0 }));
      if (!i && obstacle == EARLY_OUTPUT)
        WM_PUSH (plan.steps,
                 ((struct wm_step){ .action = WM_STEP_OUTPUT, .a = SUM }));
    }
  wm_interleave_chains (&plan);
  bool interleaved = false;
  for (int i = 0; i < plan.steps.count; i++)
    interleaved |= plan.steps.at[i].lane != WM_PLAIN;
  wm_release_steps (&plan);
  return interleaved;
}

static void
test_obstacles_to_lanes (void)
{
  for (enum obstacle it = NO_OBSTACLE; it <= EARLY_OUTPUT; it++)
    CHECK (is_interleaved (it) == (it == NO_OBSTACLE));
}

int
main (int argc, char **argv)
{
  if (argc > 1)
    program_count = strtol (argv[1], NULL, 10);
  RUN (test_stays_a_bit);
  RUN (test_obstacles_to_lanes);
  RUN (test_depth_is_limited);
  RUN (test_separate_halves);
  RUN (test_multiply_changes_flag);
  RUN (test_two_flags);
  RUN (test_carry_is_taken_back);
  RUN (test_size_of_products);
  return unit_status ();
}
