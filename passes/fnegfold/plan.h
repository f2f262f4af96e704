/* Chooses the signs of a connected group of nodes.  */

#ifndef OPFUSE_FNEGFOLD_PLAN_H
#define OPFUSE_FNEGFOLD_PLAN_H

#include "passes/fnegfold/places.h"
#include "passes/fnegfold/variants.h"

namespace fnegfold
{

/* A negation that makes a value available in its other sign too.  */
struct twin
{
  unsigned root;
  /* The node of a negation that is kept, or NONE for a new one at WHERE.  */
  unsigned kept;
  place where;
};

/* What becomes of a rewritable node.  */
struct step
{
  unsigned node;
  unsigned signs;
  /* The twin that each operand reads, or NONE for the register of its root.  */
  unsigned twins[MAX_OPERANDS];
  /* Whether a new negation takes the result to the sign of its web.  */
  bool negate_result;
};

struct plan
{
  /* The webs that are to be held negated.  */
  auto_vec<unsigned> flipped_webs;
  auto_vec<twin> twins;
  auto_vec<step> steps;
  /* The nodes that define an alias, and are not kept as a twin.  */
  auto_vec<unsigned> removed;

  /* What negations, and all that replaces them, cost now and with the plan.  */
  fneg_cost old_cost, new_cost;
  unsigned frozen_bits;
};

/* Plans for GROUP, which lists nodes in their order.  */
void make_plan (const graph &, const variant_finder &, const place_finder &,
                array_slice<const unsigned> group, plan *);

} // namespace fnegfold

#endif
