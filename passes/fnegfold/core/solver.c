/* The sign solver: variable elimination of bounded width.

   Two bits are neighbors if a term has both.  To eliminate a bit, its terms are
   replaced by one over its neighbors, which holds the cost of the bit's better
   value for each assignment to them.  Once all bits are gone, they take their
   values in reverse order.  The bit with the fewest neighbors goes first.  If
   even that has too many, the bit with the most is frozen instead, and a later
   round starts from the solution and freezes other bits where it can.

   Each step takes time bounded by the width, apart from visiting each term and
   each edge a fixed number of times, so the whole is linear.

   A minimum cut would be exact at any width, but cannot express a term that
   wants two bits to differ, and that is what a negation is.  */

#include "passes/fnegfold/core/solver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum
{
  /* Bits are queued by degree, and all degrees from this one up count alike. */
  TOP_DEGREE = 63,
  MAX_ROUNDS = 3
};

struct list
{
  unsigned *items;
  unsigned count;
};

struct bit
{
  bool value;
  bool was_frozen;
  bool gone; /* Eliminated or frozen.  */
  /* Once the bit is eliminated, only the terms that went with it.  */
  struct list terms;
  struct list neighbors;
  unsigned degree; /* Neighbors that are not gone.  */
  /* Links in its queue, which FNEG_FALSE ends.  */
  unsigned previous, next;
};

struct term
{
  bool replaced;
  unsigned count;
  unsigned bits[FNEG_MAX_WIDTH];
  fneg_cost *costs;
};

struct fneg_problem
{
  unsigned width;
  struct bit *bits;
  unsigned bit_count;
  struct term *terms;
  unsigned term_count;
  /* An open hash table of pairs of neighbors.  Its size is a power of two.  */
  uint64_t *edges;
  size_t edge_count, edge_slots;
  unsigned queues[TOP_DEGREE + 1];
  unsigned frozen_count;
};

static void *
checked (void *memory)
{
  if (!memory)
    abort ();
  return memory;
}

/* Makes room for one more in an array of COUNT items.  */
static void *
grow (void *items, size_t count, size_t size)
{
  bool full = (count & (count - 1)) == 0;
  return full ? checked (realloc (items, (count ? 2 * count : 1) * size))
              : items;
}

static void
append (struct list *list, unsigned item)
{
  list->items = grow (list->items, list->count, sizeof item);
  list->items[list->count++] = item;
}

static fneg_cost
add_costs (fneg_cost a, fneg_cost b)
{
  return a + b < FNEG_FORBIDDEN ? a + b : FNEG_FORBIDDEN;
}

/* The queues of bits by degree.  */

static unsigned *
queue_of (struct fneg_problem *problem, unsigned index)
{
  const struct bit *bit = &problem->bits[index];
  unsigned rank = bit->degree;
  /* Of the bits that are too wide, those frozen before rank lowest.  */
  if (rank > problem->width)
    rank = bit->was_frozen ? problem->width + 1 : rank + 1;
  return &problem->queues[rank < TOP_DEGREE ? rank : TOP_DEGREE];
}

static void
enqueue (struct fneg_problem *problem, unsigned index)
{
  unsigned *head = queue_of (problem, index);
  problem->bits[index].previous = FNEG_FALSE;
  problem->bits[index].next = *head;
  problem->bits[*head].previous = index;
  *head = index;
}

static void
dequeue (struct fneg_problem *problem, unsigned index)
{
  const struct bit *bit = &problem->bits[index];
  if (bit->previous != FNEG_FALSE)
    problem->bits[bit->previous].next = bit->next;
  else
    *queue_of (problem, index) = bit->next;
  problem->bits[bit->next].previous = bit->previous;
}

static void
change_degree (struct fneg_problem *problem, unsigned index, int change)
{
  dequeue (problem, index);
  problem->bits[index].degree += change;
  enqueue (problem, index);
}

/* The first bit met in the queues from DEGREE on, or FNEG_FALSE.  */
static unsigned
first_queued (const struct fneg_problem *problem, int degree, int step)
{
  for (; degree >= 0 && degree <= TOP_DEGREE; degree += step)
    if (problem->queues[degree] != FNEG_FALSE)
      return problem->queues[degree];
  return FNEG_FALSE;
}

/* The graph of neighbors.  */

static uint64_t *
edge_slot (const struct fneg_problem *problem, uint64_t edge)
{
  size_t mask = problem->edge_slots - 1;
  size_t slot = (edge * 0x9e3779b97f4a7c15 >> 32) & mask;
  while (problem->edges[slot] && problem->edges[slot] != edge)
    slot = (slot + 1) & mask;
  return &problem->edges[slot];
}

static void
grow_edges (struct fneg_problem *problem)
{
  uint64_t *old = problem->edges;
  size_t old_slots = problem->edge_slots;
  problem->edge_slots = old_slots ? 2 * old_slots : 64;
  problem->edges = checked (calloc (problem->edge_slots, sizeof *old));
  for (size_t i = 0; i < old_slots; i++)
    if (old[i])
      *edge_slot (problem, old[i]) = old[i];
  free (old);
}

static void
add_neighbor (struct fneg_problem *problem, unsigned index, unsigned neighbor)
{
  if (2 * problem->edge_count >= problem->edge_slots)
    grow_edges (problem);
  uint64_t edge = (uint64_t)index << 32 | neighbor;
  uint64_t *slot = edge_slot (problem, edge);
  if (*slot)
    return;
  *slot = edge;
  problem->edge_count++;
  append (&problem->bits[index].neighbors, neighbor);
  change_degree (problem, index, +1);
}

static void
connect_term (struct fneg_problem *problem, unsigned index)
{
  struct term *term = &problem->terms[index];
  term->replaced = false;
  for (unsigned i = 0; i < term->count; i++)
    {
      unsigned bit = term->bits[i];
      if (bit == FNEG_FALSE)
        continue;
      append (&problem->bits[bit].terms, index);
      for (unsigned j = 0; j < term->count; j++)
        if (term->bits[j] != bit && term->bits[j] != FNEG_FALSE)
          add_neighbor (problem, bit, term->bits[j]);
    }
}

static void
build_graph (struct fneg_problem *problem)
{
  for (unsigned i = FNEG_FALSE + 1; i < problem->bit_count; i++)
    {
      struct bit *bit = &problem->bits[i];
      bit->gone = false;
      bit->degree = bit->terms.count = bit->neighbors.count = 0;
      enqueue (problem, i);
    }
  if (problem->edges)
    memset (problem->edges, 0, problem->edge_slots * sizeof *problem->edges);
  problem->edge_count = 0;
  for (unsigned i = 0; i < problem->term_count; i++)
    connect_term (problem, i);
}

/* Takes a bit out of the graph, and keeps only its present neighbors.  */
static void
detach (struct fneg_problem *problem, unsigned index)
{
  struct list *neighbors = &problem->bits[index].neighbors;
  dequeue (problem, index);
  problem->bits[index].gone = true;
  unsigned kept = 0;
  for (unsigned i = 0; i < neighbors->count; i++)
    if (!problem->bits[neighbors->items[i]].gone)
      {
        change_degree (problem, neighbors->items[i], -1);
        neighbors->items[kept++] = neighbors->items[i];
      }
  neighbors->count = kept;
}

/* Building a problem.  */

struct fneg_problem *
fneg_new_problem (unsigned width)
{
  assert (width <= FNEG_MAX_WIDTH);
  struct fneg_problem *problem = checked (calloc (1, sizeof *problem));
  problem->bits = checked (calloc (1, sizeof *problem->bits));
  problem->bit_count = 1;
  problem->width = width;
  return problem;
}

void
fneg_free_problem (struct fneg_problem *problem)
{
  for (unsigned i = 0; i < problem->bit_count; i++)
    {
      free (problem->bits[i].terms.items);
      free (problem->bits[i].neighbors.items);
    }
  for (unsigned i = 0; i < problem->term_count; i++)
    free (problem->terms[i].costs);
  free (problem->bits);
  free (problem->terms);
  free (problem->edges);
  free (problem);
}

unsigned
fneg_add_bit (struct fneg_problem *problem, bool initial)
{
  unsigned index = problem->bit_count++;
  problem->bits = grow (problem->bits, index, sizeof *problem->bits);
  problem->bits[index] = (struct bit){ .value = initial };
  return index;
}

void
fneg_add_term (struct fneg_problem *problem, const unsigned *bits,
               unsigned count, const fneg_cost *costs)
{
  assert (count <= FNEG_MAX_WIDTH);
  size_t size = sizeof *costs << count;
  struct term term = { .count = count, .costs = checked (malloc (size)) };
  memcpy (term.costs, costs, size);
  for (unsigned i = 0; i < count; i++)
    term.bits[i] = bits[i];
  problem->terms = grow (problem->terms, problem->term_count, sizeof term);
  problem->terms[problem->term_count++] = term;
}

/* Solving it.  */

static fneg_cost
term_cost (const struct fneg_problem *problem, unsigned index)
{
  const struct term *term = &problem->terms[index];
  unsigned entry = 0;
  for (unsigned i = 0; i < term->count; i++)
    entry |= (unsigned)problem->bits[term->bits[i]].value << i;
  return term->costs[entry];
}

/* The cost of BIT's terms if it alone changed, to VALUE.  */
static fneg_cost
cost_with (struct fneg_problem *problem, struct bit *bit, bool value)
{
  bool saved = bit->value;
  bit->value = value;
  fneg_cost sum = 0;
  for (unsigned i = 0; i < bit->terms.count; i++)
    sum = add_costs (sum, term_cost (problem, bit->terms.items[i]));
  bit->value = saved;
  return sum;
}

/* Marks the terms of BIT as replaced, and forgets those that already were.  */
static void
take_terms (struct fneg_problem *problem, struct bit *bit)
{
  unsigned kept = 0;
  for (unsigned i = 0; i < bit->terms.count; i++)
    {
      struct term *term = &problem->terms[bit->terms.items[i]];
      if (!term->replaced)
        bit->terms.items[kept++] = bit->terms.items[i];
      term->replaced = true;
    }
  bit->terms.count = kept;
}

/* Gives BITS the values in ENTRY, and returns the former ones.  */
static unsigned
assign (struct fneg_problem *problem, const struct list *bits, unsigned entry)
{
  unsigned former = 0;
  for (unsigned i = 0; i < bits->count; i++)
    {
      bool *value = &problem->bits[bits->items[i]].value;
      former |= (unsigned)*value << i;
      *value = entry >> i & 1;
    }
  return former;
}

static void
eliminate (struct fneg_problem *problem, unsigned index)
{
  struct bit *bit = &problem->bits[index];
  const struct list *neighbors = &bit->neighbors;
  detach (problem, index);
  take_terms (problem, bit);

  fneg_cost best[1 << FNEG_MAX_WIDTH];
  unsigned initial = assign (problem, neighbors, 0);
  for (unsigned entry = 0; entry < 1U << neighbors->count; entry++)
    {
      assign (problem, neighbors, entry);
      fneg_cost if_false = cost_with (problem, bit, false);
      fneg_cost if_true = cost_with (problem, bit, true);
      best[entry] = if_false < if_true ? if_false : if_true;
    }
  assign (problem, neighbors, initial);
  fneg_add_term (problem, neighbors->items, neighbors->count, best);
  connect_term (problem, problem->term_count - 1);
}

static void
freeze (struct fneg_problem *problem, unsigned index)
{
  detach (problem, index);
  problem->bits[index].was_frozen = true;
  problem->frozen_count++;
}

static void
solve_round (struct fneg_problem *problem)
{
  build_graph (problem);
  problem->frozen_count = 0;
  unsigned given_terms = problem->term_count;
  struct list order = { NULL, 0 };
  unsigned index;
  while ((index = first_queued (problem, 0, +1)) != FNEG_FALSE)
    if (problem->bits[index].degree <= problem->width)
      {
        eliminate (problem, index);
        append (&order, index);
      }
    else
      freeze (problem, first_queued (problem, TOP_DEGREE, -1));

  for (unsigned i = order.count; i-- > 0;)
    {
      struct bit *bit = &problem->bits[order.items[i]];
      if (cost_with (problem, bit, !bit->value)
          < cost_with (problem, bit, bit->value))
        bit->value = !bit->value;
    }
  free (order.items);
  while (problem->term_count > given_terms)
    free (problem->terms[--problem->term_count].costs);
}

fneg_cost
fneg_solve (struct fneg_problem *problem)
{
  solve_round (problem);
  for (int round = 1; round < MAX_ROUNDS && problem->frozen_count; round++)
    solve_round (problem);

  fneg_cost sum = 0;
  for (unsigned i = 0; i < problem->term_count; i++)
    sum = add_costs (sum, term_cost (problem, i));
  return sum;
}

bool
fneg_bit_value (const struct fneg_problem *problem, unsigned bit)
{
  return problem->bits[bit].value;
}

unsigned
fneg_frozen_count (const struct fneg_problem *problem)
{
  return problem->frozen_count;
}
