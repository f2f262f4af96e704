/* The choice of the cheapest among computations that share their parts.

   Reference counts give the exact price of changing one node's recipe.  Making
   the best single change until none is left is not enough: i + 1 dies only when
   both a[i + 1] and b[i + 1] stop using it, and neither gains by moving first.
   So the descent is made from three starts: the present code, a greedy choice
   from scratch, and one in which every node has moved.  Nodes that share
   nothing form separate components, and each component takes its own best
   result.  */

#include "passes/address/core/choice.h"

#include <stdlib.h>

enum
{
  MAX_SWEEPS = 4,
  /* These bound the time.  A search that runs out keeps what it has found.  */
  STEPS_PER_NODE = 200,
  SPARE_STEPS = 1000000
};

struct node_state
{
  unsigned uses;
  /* The recipe in force, and whether it is paid for.  */
  unsigned recipe;
  /* The next node in the work list.  */
  unsigned next;
  /* For the node that names a component: its present cost, which includes its
     margin, and its lowest so far.  */
  int64_t cost, margin, best_cost;
};

struct search
{
  struct choice_graph *graph;
  struct node_state *state;
  int64_t cost;
  int64_t steps_left;
};

static const unsigned no_node = -1u;

/* Pays for RECIPE if SIGN is 1, or takes the payment back if it is -1.  The
   same follows for each node that gains its first use or loses its last.  */
static void
account (struct search *search, unsigned recipe, int sign)
{
  for (unsigned pending = no_node;;)
    {
      const struct choice_recipe *r = &search->graph->recipes[recipe];
      search->cost += sign * r->cost;
      search->steps_left -= 1 + r->need_count;
      for (unsigned i = 0; i < r->need_count; i++)
        {
          unsigned need = search->graph->needs[r->first_need + i];
          struct node_state *state = &search->state[need];
          if (sign > 0 ? state->uses++ == 0 : --state->uses == 0)
            {
              state->next = pending;
              pending = need;
            }
        }
      if (pending == no_node)
        return;
      recipe = search->state[pending].recipe;
      pending = search->state[pending].next;
    }
}

static void
switch_recipe (struct search *search, unsigned node, unsigned recipe)
{
  struct node_state *state = &search->state[node];
  if (state->uses && recipe != state->recipe)
    {
      /* In this order, what both need stays alive.  */
      account (search, recipe, 1);
      account (search, state->recipe, -1);
    }
  state->recipe = recipe;
}

static unsigned
second_recipe (const struct choice_graph *graph, unsigned node)
{
  return graph->recipes[graph->nodes[node].first_recipe].next;
}

/* Gives NODE the cheapest of the recipes from FIRST on, the earliest of equals.
   Returns whether that is a change.  */
static bool
improve (struct search *search, unsigned node, unsigned first)
{
  unsigned before = search->state[node].recipe, best = first, recipe = first;
  int64_t best_cost = INT64_MAX;
  do
    {
      switch_recipe (search, node, recipe);
      if (search->cost < best_cost)
        {
          best_cost = search->cost;
          best = recipe;
        }
      recipe = search->graph->recipes[recipe].next;
    }
  while (recipe && search->steps_left > 0);
  switch_recipe (search, node, best);
  return best != before;
}

static void
descend (struct search *search)
{
  const struct choice_graph *graph = search->graph;
  bool changed = true;
  for (unsigned sweep = 0; changed && sweep < MAX_SWEEPS; sweep++)
    {
      changed = false;
      for (unsigned n = 0; n < graph->node_count && search->steps_left > 0; n++)
        if (second_recipe (graph, n))
          changed |= improve (search, n, graph->nodes[n].first_recipe);
    }
}

/* Gives each node in turn its best recipe, a new one if MUST_MOVE, as if the
   required nodes after it needed nothing.  */
static void
start_afresh (struct search *search, bool must_move)
{
  const struct choice_graph *graph = search->graph;
  for (unsigned n = 0; n < graph->node_count; n++)
    if (second_recipe (graph, n) && graph->nodes[n].required
        && --search->state[n].uses == 0)
      account (search, search->state[n].recipe, -1);

  for (unsigned n = 0; n < graph->node_count; n++)
    if (second_recipe (graph, n))
      {
        if (graph->nodes[n].required && search->state[n].uses++ == 0)
          account (search, search->state[n].recipe, 1);
        if (search->steps_left > 0)
          improve (search, n,
                   must_move ? second_recipe (graph, n)
                             : graph->nodes[n].first_recipe);
      }
}

static unsigned
find_component (struct choice_node *nodes, unsigned node)
{
  while (nodes[node].component != node)
    node = nodes[node].component = nodes[nodes[node].component].component;
  return node;
}

/* Joins each node with all that it might need.  A required node is paid for
   whoever needs it, so it ties nothing together; nor does it, having only one
   recipe, depend on what it needs.  */
static void
find_components (struct choice_graph *graph)
{
  struct choice_node *nodes = graph->nodes;
  for (unsigned n = 0; n < graph->node_count; n++)
    nodes[n].component = n;
  for (unsigned n = 0; n < graph->node_count; n++)
    {
      if (nodes[n].required && !second_recipe (graph, n))
        continue;
      unsigned recipe = nodes[n].first_recipe;
      do
        {
          const struct choice_recipe *r = &graph->recipes[recipe];
          for (unsigned i = 0; i < r->need_count; i++)
            {
              unsigned need = graph->needs[r->first_need + i];
              if (!nodes[need].required)
                nodes[find_component (nodes, need)].component
                    = find_component (nodes, n);
            }
          recipe = r->next;
        }
      while (recipe);
    }
  for (unsigned n = 0; n < graph->node_count; n++)
    nodes[n].component = find_component (nodes, n);
}

/* Adopts the recipes in force for each component that they make cheaper.
   Returns the sum of the components' lowest costs.  */
static int64_t
keep_best (struct search *search)
{
  struct choice_node *nodes = search->graph->nodes;
  struct node_state *state = search->state;
  unsigned count = search->graph->node_count;
  for (unsigned n = 0; n < count; n++)
    if (state[n].uses)
      {
        struct node_state *whole = &state[nodes[n].component];
        whole->cost += search->graph->recipes[state[n].recipe].cost;
        if (state[n].recipe != nodes[n].first_recipe
            && nodes[n].margin > whole->margin)
          {
            whole->cost += nodes[n].margin - whole->margin;
            whole->margin = nodes[n].margin;
          }
      }

  for (unsigned n = 0; n < count; n++)
    if (state[nodes[n].component].cost < state[nodes[n].component].best_cost)
      nodes[n].chosen = state[n].uses ? state[n].recipe : nodes[n].first_recipe;

  int64_t total = 0;
  for (unsigned n = 0; n < count; n++)
    {
      if (state[n].cost < state[n].best_cost)
        {
          state[n].best_cost = state[n].cost;
          nodes[n].cost_after = state[n].cost - state[n].margin;
        }
      total += state[n].best_cost;
      state[n].cost = state[n].margin = 0;
    }
  return total;
}

int64_t
choose_recipes (struct choice_graph *graph)
{
  for (unsigned n = 0; n < graph->node_count; n++)
    graph->nodes[n].chosen = graph->nodes[n].first_recipe;
  find_components (graph);

  struct node_state *state = calloc (graph->node_count + 1, sizeof *state);
  if (!state)
    return 0;
  struct search search = { graph, state, 0, 0 };
  for (unsigned n = 0; n < graph->node_count; n++)
    {
      state[n].recipe = graph->nodes[n].first_recipe;
      state[n].best_cost = INT64_MAX;
    }
  for (unsigned n = 0; n < graph->node_count; n++)
    if (graph->nodes[n].required && state[n].uses++ == 0)
      account (&search, state[n].recipe, 1);
  int64_t before = keep_best (&search);
  for (unsigned n = 0; n < graph->node_count; n++)
    graph->nodes[n].cost_before = graph->nodes[n].cost_after;

  search.steps_left = (int64_t)graph->node_count * STEPS_PER_NODE + SPARE_STEPS;
  descend (&search);
  keep_best (&search);
  start_afresh (&search, false);
  descend (&search);
  keep_best (&search);
  start_afresh (&search, true);
  descend (&search);
  int64_t after = keep_best (&search);
  free (state);
  return before - after;
}
