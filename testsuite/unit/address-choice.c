/* Checks choice.c against a search of every combination.  */

#include "passes/address/core/choice.h"
#include "testsuite/unit/unit.h"

enum
{
  CHAIN = 100000,
  CAPACITY = CHAIN + 16,
  NOTHING = -1
};

static struct choice_node nodes[CAPACITY];
static struct choice_recipe recipes[CAPACITY];
static unsigned needs[CAPACITY];
static unsigned recipe_count, need_count;
static struct choice_graph graph = { nodes, 0, recipes, needs };

static void
clear (void)
{
  graph.node_count = need_count = 0;
  recipe_count = 1;
}

/* Gives the last node another recipe, which needs the nodes A and B.  */
static void
or_else (int64_t cost, int a, int b)
{
  struct choice_node *node = &nodes[graph.node_count - 1];
  if (node->first_recipe)
    recipes[recipe_count - 1].next = recipe_count;
  else
    node->first_recipe = recipe_count;
  unsigned first = need_count;
  if (a != NOTHING)
    needs[need_count++] = a;
  if (b != NOTHING)
    needs[need_count++] = b;
  recipes[recipe_count++]
      = (struct choice_recipe){ cost, first, need_count - first, 0 };
}

static int
add_node (bool required, int64_t cost, int a, int b)
{
  nodes[graph.node_count++] = (struct choice_node){ .required = required };
  or_else (cost, a, b);
  return graph.node_count - 1;
}

static bool
changed_p (int node)
{
  return nodes[node].chosen != nodes[node].first_recipe;
}

/* The cost of the chosen recipes.  Sets PAID to the set of nodes paid for.  */
static int64_t
chosen_cost (uint32_t *paid)
{
  int64_t cost = 0;
  *paid = 0;
  for (unsigned n = graph.node_count; n-- > 0;)
    if (nodes[n].required || *paid >> n & 1)
      {
        const struct choice_recipe *recipe = &recipes[nodes[n].chosen];
        cost += recipe->cost;
        *paid |= 1u << n;
        for (unsigned i = 0; i < recipe->need_count; i++)
          *paid |= 1u << needs[recipe->first_need + i];
      }
  return cost;
}

static void
choose_first_recipes (void)
{
  for (unsigned n = 0; n < graph.node_count; n++)
    nodes[n].chosen = nodes[n].first_recipe;
}

static int64_t
lowest_cost (void)
{
  choose_first_recipes ();
  for (int64_t lowest = INT64_MAX;;)
    {
      uint32_t paid;
      int64_t cost = chosen_cost (&paid);
      lowest = cost < lowest ? cost : lowest;
      unsigned n = 0;
      for (; n < graph.node_count && !recipes[nodes[n].chosen].next; n++)
        nodes[n].chosen = nodes[n].first_recipe;
      if (n == graph.node_count)
        return lowest;
      nodes[n].chosen = recipes[nodes[n].chosen].next;
    }
}

static int
random_need (int below)
{
  return (int)unit_random_below (below + 1) - 1;
}

static void
savings_are_real_and_mostly_the_greatest (void)
{
  unsigned trials = 3000, optimal = 0;
  for (unsigned trial = 0; trial < trials; trial++)
    {
      clear ();
      for (int n = 0; n < 10; n++)
        {
          add_node (unit_random_below (10) < (unsigned)n, unit_random_below (9),
                    random_need (n), random_need (n));
          while (unit_random_below (3) == 0)
            or_else (unit_random_below (9), random_need (n), random_need (n));
        }
      uint32_t paid;
      int64_t lowest = lowest_cost (), before = chosen_cost (&paid);
      int64_t saving = choose_recipes (&graph), after = chosen_cost (&paid);
      CHECK (saving >= 0 && saving == before - after);
      for (unsigned n = 0; n < graph.node_count; n++)
        CHECK (!changed_p (n) || (saving > 0 && paid >> n & 1));
      optimal += after == lowest;
    }
  CHECK (optimal > trials * 9 / 10);
}

static void
users_of_one_value_move_together (void)
{
  clear ();
  int shared = add_node (false, 10, NOTHING, NOTHING), users[2];
  for (unsigned i = 0; i < 2; i++)
    {
      users[i] = add_node (true, 0, shared, NOTHING);
      or_else (4, NOTHING, NOTHING);
    }
  int bystander = add_node (true, 3, NOTHING, NOTHING);
  or_else (3, NOTHING, NOTHING);
  CHECK (choose_recipes (&graph) == 2);
  CHECK (changed_p (users[0]) && changed_p (users[1])
         && !changed_p (bystander));

  nodes[users[0]].margin = nodes[users[1]].margin = 1;
  CHECK (choose_recipes (&graph) == 1);
  nodes[users[1]].margin = 2;
  CHECK (choose_recipes (&graph) == 0 && !changed_p (users[0]));
}

static void
a_long_chain_needs_no_stack (void)
{
  clear ();
  int last = NOTHING;
  for (unsigned i = 0; i < CHAIN; i++)
    last = add_node (false, 1, last, NOTHING);
  add_node (true, 0, last, NOTHING);
  or_else (1, NOTHING, NOTHING);
  CHECK (choose_recipes (&graph) == CHAIN - 1);
}

int
main (void)
{
  RUN (savings_are_real_and_mostly_the_greatest);
  RUN (users_of_one_value_move_together);
  RUN (a_long_chain_needs_no_stack);
  return unit_status ();
}
