/* The sign solver, against brute force.  */

#include "passes/fnegfold/core/solver.h"
#include "testsuite/unit/unit.h"

enum
{
  MAX_BITS = 11,
  MAX_TERMS = 24,
  MAX_ARITY = 4
};

struct term
{
  unsigned count, bits[MAX_ARITY];
  fneg_cost costs[1 << MAX_ARITY];
};

/* An assignment is a mask, in which the solver's bit I is bit I.  */
struct instance
{
  unsigned bit_count, term_count, initial;
  struct term terms[MAX_TERMS];
};

struct solution
{
  unsigned assignment, frozen;
  fneg_cost cost;
};

/* Terms may repeat a bit, have FNEG_FALSE, or have no bits at all.  */
static struct instance
random_instance (void)
{
  struct instance instance = { 0 };
  instance.bit_count = 1 + unit_random_below (MAX_BITS);
  instance.term_count = unit_random_below (MAX_TERMS + 1);
  instance.initial = unit_random_below (1U << instance.bit_count) & ~1U;
  for (unsigned i = 0; i < instance.term_count; i++)
    {
      struct term *term = &instance.terms[i];
      term->count = unit_random_below (MAX_ARITY + 1);
      for (unsigned j = 0; j < term->count; j++)
        term->bits[j] = unit_random_below (instance.bit_count);
      for (unsigned j = 0; j < 1U << term->count; j++)
        term->costs[j]
            = unit_random_below (16) ? unit_random_below (9) : FNEG_FORBIDDEN;
    }
  return instance;
}

static fneg_cost
cost_of (const struct instance *instance, unsigned assignment)
{
  fneg_cost sum = 0;
  for (unsigned i = 0; i < instance->term_count; i++)
    {
      const struct term *term = &instance->terms[i];
      unsigned entry = 0;
      for (unsigned j = 0; j < term->count; j++)
        entry |= (assignment >> term->bits[j] & 1) << j;
      if (term->costs[entry] == FNEG_FORBIDDEN)
        return FNEG_FORBIDDEN;
      sum += term->costs[entry];
    }
  return sum;
}

static fneg_cost
least_cost (const struct instance *instance)
{
  fneg_cost least = FNEG_FORBIDDEN;
  for (unsigned mask = 0; mask < 1U << instance->bit_count; mask += 2)
    {
      fneg_cost cost = cost_of (instance, mask);
      least = cost < least ? cost : least;
    }
  return least;
}

static struct solution
solve (const struct instance *instance, unsigned width)
{
  struct fneg_problem *problem = fneg_new_problem (width);
  for (unsigned bit = 1; bit < instance->bit_count; bit++)
    CHECK (fneg_add_bit (problem, instance->initial >> bit & 1) == bit);
  for (unsigned i = 0; i < instance->term_count; i++)
    fneg_add_term (problem, instance->terms[i].bits, instance->terms[i].count,
                   instance->terms[i].costs);

  struct solution solution = { .cost = fneg_solve (problem) };
  solution.frozen = fneg_frozen_count (problem);
  for (unsigned bit = 0; bit < instance->bit_count; bit++)
    solution.assignment |= (unsigned)fneg_bit_value (problem, bit) << bit;
  fneg_free_problem (problem);

  CHECK (!(solution.assignment >> FNEG_FALSE & 1));
  CHECK (solution.cost == cost_of (instance, solution.assignment));
  return solution;
}

static void
finds_the_optimum (void)
{
  for (int i = 0; i < 2000; i++)
    {
      struct instance instance = random_instance ();
      struct solution solution = solve (&instance, FNEG_MAX_WIDTH);
      CHECK (solution.frozen == 0);
      CHECK (solution.cost == least_cost (&instance));
      /* Nothing changes for no gain.  */
      if (solution.cost < FNEG_FORBIDDEN
          && solution.cost == cost_of (&instance, instance.initial))
        CHECK (solution.assignment == instance.initial);
    }
}

static void
is_never_worse_when_narrow (void)
{
  unsigned froze = 0, gained = 0;
  for (int i = 0; i < 2000; i++)
    {
      struct instance instance = random_instance ();
      struct solution solution = solve (&instance, unit_random_below (4));
      fneg_cost initial = cost_of (&instance, instance.initial);
      CHECK (solution.cost <= initial);
      CHECK (solution.frozen || solution.cost == least_cost (&instance));
      froze += solution.frozen != 0;
      gained += solution.frozen && solution.cost < initial;
    }
  CHECK (froze > 500 && gained > froze / 4);
}

/* A ring of bits that want to differ, all tied to one hub.  A solver that is
   quadratic in the hub's degree would not finish.  */
static void
solves_a_large_wheel (void)
{
  enum
  {
    SPOKES = 50001
  };
  static const fneg_cost differ[] = { 1, 0, 0, 1 }, no_cost[4];
  struct fneg_problem *problem = fneg_new_problem (3);
  unsigned hub = fneg_add_bit (problem, false);
  for (unsigned i = 0; i < SPOKES; i++)
    fneg_add_bit (problem, false);
  for (unsigned i = 0; i < SPOKES; i++)
    {
      unsigned bit = hub + 1 + i, next = hub + 1 + (i + 1) % SPOKES;
      fneg_add_term (problem, (unsigned[]){ bit, next }, 2, differ);
      fneg_add_term (problem, (unsigned[]){ bit, hub }, 2, no_cost);
    }
  /* The ring is odd, so one pair must agree.  */
  CHECK (fneg_solve (problem) == 1);
  CHECK (fneg_frozen_count (problem) == 0);
  fneg_free_problem (problem);
}

int
main (void)
{
  RUN (finds_the_optimum);
  RUN (is_never_worse_when_narrow);
  RUN (solves_a_large_wheel);
  return unit_status ();
}
