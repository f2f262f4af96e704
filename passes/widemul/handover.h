/* What the GIMPLE stage leaves for the RTL stage: plans, and markers that say
   where their parts go.

   A marker is a volatile asm whose text holds its number, with at most one
   operand.  No GIMPLE optimizer runs after the lifter, and the RTL stage
   removes the markers before any RTL optimizer does, so none is ever moved or
   copied. One that survived would not assemble.  */

#ifndef WIDEMUL_HANDOVER_H
#define WIDEMUL_HANDOVER_H

#include "plugin/gcc-api.h"

#include "passes/widemul/core/plan.h"

#define MARKER_FORMAT ".opfuse_widemul %u"

struct marker
{
  unsigned plan;
  /* The register that takes a limb of the asm's input, or 0.  */
  int input;
  /* Otherwise, the steps that go here.  If the last is an output, the asm
     sets the result.  */
  int first_step, end_step;
};

/* Those of the current function.  They point to nothing that GCC collects.  */
extern vec<wm_plan> pending_plans;
extern vec<marker> pending_markers;

void forget_plans ();

#endif
