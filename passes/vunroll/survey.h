/* Reading a function for the planner.  */

#ifndef OPFUSE_VUNROLL_SURVEY_H
#define OPFUSE_VUNROLL_SURVEY_H

#include "passes/vunroll/selects.h"

/* Plans the current function, which stays as it is.  Appends the outermost of
   the loops that are to go, each claimed as a rewrite, and the arrays to
   promote.  Takes their growth from BUDGET.  */
void plan_function (block_set &select_arms, vec<class loop *> *loops,
                    vec<tree> *arrays, int *budget);

/* The place in the source of LOOP.  */
dump_user_location_t loop_location (class loop *loop);

#endif
