/* widemul: multi-limb products and sums as carry chains.

   C cannot name the carry flag, so code like

       t = (unsigned __int128) a[0] + b[0];              r[0] = t;
       t = (unsigned __int128) a[1] + b[1] + (t >> 64);  r[1] = t;
       t = (unsigned __int128) a[2] + b[2] + (t >> 64);  r[2] = t;

   makes GCC move each carry into a register and add it in a step of its own.
   Here it becomes adds, adcs, adc.  There is no list of idioms.  Instead:

   1. lift.c gives every statement its exact meaning as limbs, products of
   limbs, and the sums and carries of columns, each with bounds (graph.h,
   bounds.c).
   2. merge.c joins columns where that is exact, which forgets the order in
   which the source added, and regroup.c collects like terms.
   3. schedule.c and chain.c add the columns up again, row by row.
   4. cost.c compares the plan with the source.  Only then does markers.cc put
      markers into the GIMPLE, which expand.cc turns into insns.

   Each of those files has its part of the legality argument.  Steps 1 to 3 are
   plain C, and are tested against exact arithmetic.

   Recognition is in GIMPLE because after expansion an overflow test is a
   branch, and each target splits a double-word addition at a different time.
   Emission is in RTL because GIMPLE has no flag.

   The earlier stages only uncover more such arithmetic: they unroll limb loops,
   and write other wide operations as products of limbs.  */

#include "passes/widemul/emitter.h"
#include "passes/widemul/stages.h"
#include "plugin/floating-point.h"
#include "plugin/pass.h"

namespace
{

bool
suits_target ()
{
  wm_target target;
  return target_emitter () && target_emitter ()->describe (&target);
}

const pass_stage stages[] = {
  { "widemul_specialize", SIMPLE_IPA_PASS, PASS_POS_INSERT_BEFORE,
    "remove_symbols", specialize_limb_routines },
  { "widemul_branches", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "cunrolli",
    straighten_carries, may_change_early_p },
  { "widemul_unroll", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "cunrolli",
    request_unrolling, may_change_early_p },
  { "widemul_unrolled", GIMPLE_PASS, PASS_POS_INSERT_AFTER, "cunrolli",
    withdraw_unrolling },
  { "widemul_bitint", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "sra",
    lower_bitint_products, may_change_early_p },
  { "widemul_streams", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "ivcanon",
    speed_up_streams, may_change_early_p },
  { "widemul_slp", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "slp",
    shield_carries_from_slp },
  { "widemul_slp_no_loop", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "no_loop",
    shield_carries_from_slp },
  { "widemul_halves", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "widening_mul",
    join_half_products },
  { "widemul_lower", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "widening_mul",
    lower_wide_operations },
  { "widemul_plan", GIMPLE_PASS, PASS_POS_INSERT_AFTER, "optimized",
    plan_chains },
  { "widemul", RTL_PASS, PASS_POS_INSERT_AFTER, "vregs", expand_chains },
};

} // namespace

extern const pass_description widemul_pass
    = { "widemul", "multi-limb products and sums as carry chains", suits_target,
        stages, ARRAY_SIZE (stages) };
