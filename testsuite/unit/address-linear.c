/* Checks linear.c against plain evaluation, for all inputs at small widths.  */

#include "passes/address/core/linear.h"
#include "testsuite/unit/unit.h"

enum
{
  INPUTS = 2,
  MAX_NODES = 8,
  MAX_RUNS = 256,
  OPERATORS = LINEAR_OR + 1
};

/* A program.  Node N is leaf N + 1.  The first nodes are inputs.  */
struct node
{
  struct linear_type type;
  enum linear_operator op;
  bool exclusive;
  unsigned a, b;
  struct linear_value known;
};

static struct node nodes[MAX_NODES];

/* Each node's value, for each choice of inputs.  */
static int64_t runs[MAX_RUNS][MAX_NODES];
static unsigned run_count;

static const struct linear_type int32 = { 32, true }, uint32 = { 32, false },
                                uint8 = { 8, false }, int64 = { 64, true };
static const struct linear_range anything = { INT64_MIN, INT64_MAX };

static int64_t
wrap (uint64_t bits, struct linear_type type)
{
  unsigned unused = 64 - type.precision;
  return type.is_signed ? (int64_t)(bits << unused) >> unused
                        : (int64_t)(bits << unused >> unused);
}

static uint64_t
unwrapped_result (const struct node *node, const int64_t *values)
{
  uint64_t a = values[node->a], b = values[node->b];
  switch (node->op)
    {
    case LINEAR_ADD:
      return a + b;
    case LINEAR_SUBTRACT:
      return a - b;
    case LINEAR_MULTIPLY:
      return a * b;
    case LINEAR_OR:
      return node->exclusive ? a ^ b : a | b;
    default:
      return a;
    }
}

/* Runs the first COUNT nodes on all inputs in the ranges X and Y.  */
static void
run_program (unsigned count, struct linear_range x, struct linear_range y)
{
  run_count = 0;
  for (int64_t i = x.min; i <= x.max; i++)
    for (int64_t j = y.min; j <= y.max; j++)
      {
        int64_t *values = runs[run_count];
        values[0] = i;
        values[1] = j;
        for (unsigned n = INPUTS; n < count; n++)
          values[n]
              = wrap (unwrapped_result (&nodes[n], values), nodes[n].type);
        run_count++;
      }
}

/* Tells node N the tightest facts that the runs bear out.  */
static void
give_facts (unsigned n, bool with_range, bool with_bits)
{
  struct linear_range range = { INT64_MAX, INT64_MIN };
  uint64_t bits = 0;
  for (unsigned r = 0; r < run_count; r++)
    {
      range.min = runs[r][n] < range.min ? runs[r][n] : range.min;
      range.max = runs[r][n] > range.max ? runs[r][n] : range.max;
      bits |= (uint64_t)runs[r][n];
    }
  if (range.min < 0 && !nodes[n].type.is_signed)
    with_range = false;
  linear_restrict (&nodes[n].known, with_range ? range : anything,
                   with_bits ? bits : UINT64_MAX);
}

static uint64_t
evaluate (const struct linear_form *form, const int64_t *values)
{
  uint64_t sum = form->constant;
  for (unsigned i = 0; i < form->count; i++)
    {
      struct linear_term term = form->terms[i];
      sum += term.coefficient * (uint64_t)values[term.leaf - 1]
             * (term.factor ? (uint64_t)values[term.factor - 1] : 1);
    }
  return sum;
}

static bool
in_range (int64_t value, struct linear_range range)
{
  return value >= range.min && value <= range.max;
}

/* Whether all that is claimed of node N holds in every run.  */
static bool
claims_hold (unsigned n)
{
  const struct linear_value *known = &nodes[n].known;
  struct linear_type type = nodes[n].type, as_bits = { type.precision, false };
  for (unsigned r = 0; r < run_count; r++)
    {
      int64_t value = runs[r][n];
      int64_t loose = (int64_t)evaluate (&known->loose, runs[r]);
      bool huge = value < 0 && !type.is_signed;
      if (evaluate (&known->exact, runs[r]) != (uint64_t)value
          || wrap (loose, type) != value
          || ((uint64_t)wrap (value, as_bits) & ~known->possible_bits)
          || (huge ? known->range.max != INT64_MAX
                   : !in_range (value, known->range))
          || (known->loose_range.max != INT64_MAX
              && !in_range (loose, known->loose_range)))
        return false;
    }
  return true;
}

/* Analyses the first COUNT nodes.  Each gets the facts that two bits of FACTS
   select.  Returns whether the last is opened.  */
static bool
analyse (unsigned count, unsigned facts)
{
  for (unsigned n = 0; n < count; n++, facts >>= 2)
    {
      struct node *node = &nodes[n];
      node->known = linear_leaf (node->type, n + 1);
      give_facts (n, facts & 1, facts & 2);
      if (n >= INPUTS)
        linear_define (&node->known, node->op, &nodes[node->a].known,
                       &nodes[node->b].known);
      CHECK (claims_hold (n));
    }
  return nodes[count - 1].known.opened;
}

/* The ranges within TYPE, one after another.  */
static bool
next_range (struct linear_range *range, struct linear_type type)
{
  int64_t max = linear_type_range (type).max;
  if (++range->max > max)
    range->max = ++range->min;
  return range->min <= max;
}

static struct linear_range
first_range (struct linear_type type)
{
  int64_t min = linear_type_range (type).min;
  return (struct linear_range){ min, min };
}

/* Node 2 for every pair of input ranges, with and without facts of its own.  */
static void
try_all_ranges (void)
{
  const unsigned input_facts = 0xf, all_facts = 0x3f;
  struct linear_range x = first_range (nodes[0].type);
  do
    {
      struct linear_range y = first_range (nodes[1].type);
      do
        {
          run_program (3, x, y);
          bool wraps = false;
          for (unsigned r = 0; r < run_count; r++)
            wraps
                |= (int64_t)unwrapped_result (&nodes[2], runs[r]) != runs[r][2];
          /* Not only sound: what never wraps is proved.  */
          CHECK (analyse (3, input_facts) || wraps || nodes[2].op == LINEAR_OR);
          analyse (3, all_facts);
        }
      while (next_range (&y, nodes[1].type));
    }
  while (next_range (&x, nodes[0].type));
}

static void
every_operation_on_every_range (void)
{
  for (unsigned variant = 0; variant < 4; variant++)
    for (unsigned op = LINEAR_ADD; op < OPERATORS; op++)
      {
        struct linear_type type = { 3, variant & 1 };
        nodes[0].type = nodes[1].type = type;
        nodes[2] = (struct node){
          .type = type, .op = op, .b = 1, .exclusive = variant & 2
        };
        if (op == LINEAR_OR || !nodes[2].exclusive)
          try_all_ranges ();
      }
}

static void
every_conversion_of_every_range (void)
{
  static const unsigned widths[] = { 1, 2, 3, 4, 5, 64 };
  for (unsigned signs = 0; signs < 4; signs++)
    for (unsigned i = 0; i < sizeof widths / sizeof *widths; i++)
      {
        nodes[0].type = (struct linear_type){ 4, signs & 1 };
        nodes[1].type = (struct linear_type){ 1, false };
        nodes[2] = (struct node){ .type = { widths[i], signs & 2 },
                                  .op = LINEAR_CONVERT };
        try_all_ranges ();
      }
}

static struct linear_range
random_range (struct linear_type type)
{
  struct linear_range all = linear_type_range (type);
  int64_t a = all.min + unit_random_below (all.max - all.min + 1);
  int64_t b = unit_random_below (3)
                  ? all.min + unit_random_below (all.max - all.min + 1)
                  : a;
  return (struct linear_range){ a < b ? a : b, a < b ? b : a };
}

static void
make_random_node (unsigned n)
{
  static const unsigned widths[] = { 3, 4, 4, 6, 64 };
  struct node *node = &nodes[n];
  *node = (struct node){ .op = unit_random_below (OPERATORS),
                         .a = n - 1,
                         .b = unit_random_below (n),
                         .exclusive = unit_random_below (2) };
  node->type = nodes[node->a].type;
  if (node->op == LINEAR_CONVERT
      || nodes[node->b].type.precision != node->type.precision
      || nodes[node->b].type.is_signed != node->type.is_signed)
    {
      node->op = LINEAR_CONVERT;
      node->type = (struct linear_type){ widths[unit_random_below (5)],
                                         unit_random_below (2) };
    }
}

static void
random_programs_on_every_input (void)
{
  unsigned opened = 0, programs = 30000;
  for (unsigned i = 0; i < programs; i++)
    {
      unsigned count = INPUTS + 2 + unit_random_below (MAX_NODES - INPUTS - 1);
      nodes[0].type = nodes[1].type
          = (struct linear_type){ 4, unit_random_below (2) };
      for (unsigned n = INPUTS; n < count; n++)
        make_random_node (n);
      run_program (count, random_range (nodes[0].type),
                   random_range (nodes[1].type));
      opened += analyse (count, unit_random ());
    }
  CHECK (opened > programs / 3);
}

static struct linear_value
ranged (struct linear_type type, uint32_t leaf, int64_t min, int64_t max)
{
  struct linear_value value = linear_leaf (type, leaf);
  linear_restrict (&value, (struct linear_range){ min, max }, UINT64_MAX);
  return value;
}

/* RESULT, defined as A OP the constant B.  */
static struct linear_value
with_constant (struct linear_value result, struct linear_value a,
               enum linear_operator op, uint64_t b)
{
  struct linear_value constant = linear_constant (a.type, b);
  linear_define (&result, op, &a, &constant);
  return result;
}

static struct linear_value
plus (struct linear_value a, uint64_t b)
{
  return with_constant (linear_leaf (a.type, 9), a, LINEAR_ADD, b);
}

static struct linear_value
convert (struct linear_value a, struct linear_type type)
{
  return with_constant (linear_leaf (type, 8), a, LINEAR_CONVERT, 0);
}

/* Whether VALUE is SCALE times leaf 1, plus CONSTANT.  */
static bool
form_is (struct linear_value value, int64_t scale, int64_t constant)
{
  struct linear_form expected
      = linear_term_form ((struct linear_term){ 1, 0, scale });
  return linear_same_terms (&value.exact, &expected)
         && linear_hash_terms (&value.exact) == linear_hash_terms (&expected)
         && value.exact.constant == (uint64_t)constant;
}

static void
familiar_rules_and_their_near_misses (void)
{
  CHECK (form_is (plus (ranged (uint32, 1, 1, UINT32_MAX), -1), 1, -1));
  CHECK (!plus (ranged (uint32, 1, 0, 1000), -1).opened);

  struct linear_value aligned = linear_leaf (uint32, 1);
  linear_restrict (&aligned, anything, ~3u);
  CHECK (form_is (plus (aligned, 3), 1, 3));
  CHECK (!plus (aligned, 4).opened);
  CHECK (form_is (
      with_constant (linear_leaf (uint32, 2), aligned, LINEAR_OR, 3), 1, 3));
  CHECK (
      !with_constant (linear_leaf (uint32, 2), aligned, LINEAR_OR, 5).opened);

  struct linear_value any = linear_leaf (int32, 1),
                      natural = ranged (int32, 2, 0, INT32_MAX);
  CHECK (form_is (with_constant (natural, any, LINEAR_ADD, 5), 1, 5));
  CHECK (!with_constant (natural, any, LINEAR_ADD, -5).opened);

  CHECK (form_is (
      convert (convert (ranged (int32, 1, 0, INT32_MAX), uint32), int64), 1,
      0));
  CHECK (!form_is (convert (convert (any, uint32), int64), 1, 0));
  CHECK (form_is (convert (ranged (int32, 1, 0, 255), uint8), 1, 0));
  CHECK (!convert (ranged (int32, 1, 0, 256), uint8).opened);

  struct linear_value detour
      = plus (convert (ranged (int32, 1, -9, 9), uint32), 1);
  CHECK (linear_may_wrap (&detour));
  CHECK (form_is (convert (detour, int32), 1, 1));
  CHECK (!convert (plus (convert (any, uint32), 1), int32).opened);

  struct linear_value scaled = with_constant (
      linear_leaf (uint32, 2), ranged (uint32, 1, 0, 100), LINEAR_MULTIPLY, -4);
  CHECK (form_is (plus (scaled, 400), -4, 400));
  CHECK (!plus (scaled, 399).opened);
}

static void
limits_are_refusals (void)
{
  struct linear_form sum = { 0 };
  for (uint32_t leaf = 1; leaf <= LINEAR_MAX_TERMS + 1; leaf++)
    {
      struct linear_form term
          = linear_term_form ((struct linear_term){ leaf, 0, 1 });
      CHECK (linear_add (&sum, &term, 1) == (leaf <= LINEAR_MAX_TERMS));
    }
  CHECK (sum.count == LINEAR_MAX_TERMS);

  /* The bounds of this product do not fit in 64 bits.  */
  struct linear_value u = linear_leaf (uint32, 1),
                      square = linear_leaf (uint32, 2);
  linear_define (&square, LINEAR_MULTIPLY, &u, &u);
  CHECK (!square.opened);
}

static void
walks_fit_exactly_when_every_step_does (void)
{
  for (unsigned i = 0; i < 20000; i++)
    {
      struct linear_type type = { 5, unit_random_below (2) };
      struct linear_range start = random_range (type),
                          room = linear_type_range (type);
      struct linear_range step = random_range ((struct linear_type){ 3, true });
      int64_t steps = unit_random_below (6), spread = unit_random_below (4);
      bool fits = true;
      for (int64_t first = start.min; first <= start.max; first++)
        for (int64_t by = step.min; by <= step.max; by++)
          for (int64_t n = 0; n <= steps; n++)
            fits &= in_range (first + by * n, room)
                    && in_range (first + by * n + spread, room);
      CHECK (linear_walk_fits (type, start, step, steps, spread) == fits);
    }
  struct linear_range one = { 1, 1 };
  CHECK (!linear_walk_fits (uint32, one, one, INT64_MAX, 0));
}

static void
forms_differ_by_any_part_of_a_term (void)
{
  struct linear_form x = linear_term_form ((struct linear_term){ 1, 0, 1 });
  struct linear_form y = linear_term_form ((struct linear_term){ 2, 0, 1 });
  struct linear_form twice = x, sum = x, shifted = x;
  linear_add (&twice, &x, 1);
  linear_add (&sum, &y, 1);
  shifted.constant = 9;
  CHECK (linear_same_terms (&x, &shifted));
  CHECK (!linear_same_terms (&x, &y));
  CHECK (!linear_same_terms (&x, &twice));
  CHECK (!linear_same_terms (&x, &sum));
}

static struct linear_value
wide_leaf (bool is_signed, uint32_t leaf, int64_t min, int64_t max)
{
  struct linear_value value
      = linear_leaf ((struct linear_type){ LINEAR_PRECISION, is_signed }, leaf);
  linear_restrict (&value, (struct linear_range){ min, max }, UINT64_MAX);
  return value;
}

/* Whether the range found for A OP B, which is wide, includes RESULT.  */
static bool
wide_result_allows (enum linear_operator op, struct linear_value a,
                    struct linear_value b, int64_t result)
{
  struct linear_value value = linear_leaf (a.type, 3);
  linear_define (&value, op, &a, &b);
  return in_range (result, value.range);
}

static void
wide_bounds_do_not_wrap (void)
{
  /* Wrapped, the corners of these would leave out the values between them.  */
  const int64_t large = INT64_C (3) << 61, root = INT64_C (1) << 32;
  struct linear_value a = wide_leaf (true, 1, 0, large);
  CHECK (wide_result_allows (LINEAR_ADD, a, wide_leaf (true, 2, 0, large),
                             large + 1));
  CHECK (wide_result_allows (LINEAR_SUBTRACT, a, wide_leaf (true, 2, -large, 0),
                             large + 1));
  CHECK (wide_result_allows (LINEAR_MULTIPLY, wide_leaf (true, 1, 0, root),
                             wide_leaf (true, 2, 0, root), 6));

  /* INT64_MAX is no bound: an unsigned value may be above it.  */
  CHECK (wide_result_allows (LINEAR_SUBTRACT,
                             wide_leaf (false, 1, 9, INT64_MAX),
                             wide_leaf (false, 2, 5, 5), INT64_MAX));
  a = wide_leaf (false, 1, 0, INT64_MAX);
  linear_restrict (&a, a.range, UINT64_C (1) << 63 | 7);
  CHECK (a.range.max == INT64_MAX && a.possible_bits >> 63);
  linear_restrict (&a, (struct linear_range){ 5, INT64_MAX }, UINT64_MAX);
  CHECK (a.range.min == 5);
}

static void
facts_keep_to_their_value (void)
{
  /* Those of dead code contradict each other, and are dropped.  */
  struct linear_value dead = wide_leaf (true, 1, 5, 9);
  linear_restrict (&dead, (struct linear_range){ 0, 2 }, UINT64_MAX);
  CHECK (dead.range.min <= dead.range.max);

  /* A sum that is small may be so because it has wrapped.  */
  struct linear_value u = linear_leaf (uint32, 1), v = linear_leaf (uint32, 2),
                      sum = linear_leaf (uint32, 3);
  linear_define (&sum, LINEAR_ADD, &u, &v);
  linear_restrict (&sum, (struct linear_range){ 0, 9 }, UINT64_MAX);
  CHECK (in_range (INT64_C (1) << 32, sum.loose_range));
}

int
main (void)
{
  RUN (every_operation_on_every_range);
  RUN (every_conversion_of_every_range);
  RUN (random_programs_on_every_input);
  RUN (familiar_rules_and_their_near_misses);
  RUN (limits_are_refusals);
  RUN (forms_differ_by_any_part_of_a_term);
  RUN (wide_bounds_do_not_wrap);
  RUN (facts_keep_to_their_value);
  RUN (walks_fit_exactly_when_every_step_does);
  return unit_status ();
}
