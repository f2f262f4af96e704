/* Choosing what to do with each loop that has narrow indices.  */

#ifndef OPFUSE_LOOP_PLAN_H
#define OPFUSE_LOOP_PLAN_H

#include "passes/extdist/indices.h"

enum treatment
{
  LEAVE,
  WIDEN_IN_PLACE,
  COPY,
  COPY_ON_APPROVAL
};

struct loop_plan : loop_indices
{
  treatment action;
  /* The wide loop may run only if this holds on entry.  */
  tree condition;
  /* Why GCC must not be helped with the loop, or null.  */
  const char *obstacle;
  /* As GCC expects them, or -1.  */
  HOST_WIDE_INT likely_turns;
  unsigned statements;
  /* Of instructions in each iteration, if the copy stays scalar.  */
  unsigned saving;
  /* Whether a call or a volatile access rules out vectorization.  */
  bool opaque;
  /* Whether two ways meet in the loop.  The vectorizer would make that a choice
     without a jump, but a copy that stays scalar may not.  */
  bool chooses;
  /* The opaque copies of names, ahead of the loop.  */
  hash_map<tree, tree> hidden;
};

/* Fills PLANS, and reports the refusals.  Changes nothing.  */
void plan_loops (function *, vec<loop_plan *> &plans);

#endif
