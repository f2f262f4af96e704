/* The choice of the cheapest among computations that share their parts.  */

#ifndef OPFUSE_CHOICE_H
#define OPFUSE_CHOICE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C"
{
#endif

  /* One way to compute a node.  It needs the nodes needs[FIRST_NEED] and so on.
     NEXT is the node's next recipe, or 0 at the end.  */
  struct choice_recipe
  {
    int64_t cost;
    unsigned first_need, need_count;
    unsigned next;
  };

  /* Something to compute.  It is paid for once if it is required, or if a node
     that is paid for needs it.  Its first recipe is what the code does now.  */
  struct choice_node
  {
    unsigned first_recipe;
    bool required;
    /* A component that changes this node must save more than this.  */
    int64_t margin;
    /* The results: the recipe to follow, and a node that names the set of
       choices which this one depends on.  */
    unsigned chosen;
    unsigned component;
    /* In a node that names a component, what that costs.  */
    int64_t cost_before, cost_after;
  };

  /* No node may need itself, even indirectly.  */
  struct choice_graph
  {
    struct choice_node *nodes;
    unsigned node_count;
    const struct choice_recipe *recipes;
    const unsigned *needs;
  };

  /* Chooses the nodes' recipes.  Each component ends up unchanged or strictly
     cheaper, and only nodes that are paid for change.  Returns the saving
     beyond the margins.  The search is a heuristic and takes linear time.  */
  int64_t choose_recipes (struct choice_graph *);

#ifdef __cplusplus
}
#endif

#endif
