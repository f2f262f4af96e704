/* Computing values ahead of a loop, out of the reach of GCC's beliefs.  */

#ifndef OPFUSE_PREHEADER_H
#define OPFUSE_PREHEADER_H

#include "passes/extdist/loop-plan.h"

/* Emits EXPR ahead of the plan's loop, and returns an operand that holds it. */
tree compute_before (loop_plan &, tree expr);

#endif
