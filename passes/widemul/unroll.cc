/* The stages that have short limb loops unrolled.

   At -O2 GCC leaves a loop over four limbs rolled, and a rolled loop has no
   chain. The first stage makes the request that `#pragma GCC unroll' would, so
   it is GCC that proves the trip count and does the work.  The second takes
   back the requests that were not met, which would otherwise unroll partly,
   later.

   Loops that only copy, clear or select the same limbs are unrolled too, since
   one variable index keeps a whole array in memory.  */

#include "passes/widemul/stages.h"
#include "passes/widemul/trace.h"
#include "plugin/report.h"

namespace
{

const unsigned MAX_FUNCTION_STATEMENTS = 3 * MAX_NEST_STATEMENTS;
const unsigned MAX_COMPANION_STATEMENTS = 400;

/* Whether all requests in the current function are the first stage's.  */
bool requests_are_ours;

struct unroller
{
  function *fn;
  auto_bitmap limb_loops;
  hash_set<tree> limb_arrays;
  unsigned statements = 0;
};

bool
request (unroller &state, class loop *nest, nest_trace &trace, const char *what)
{
  dump_user_location_t place = gsi_stmt (gsi_last_nondebug_bb (nest->header));
  if (state.statements + trace.statements > MAX_FUNCTION_STATEMENTS)
    {
      report_refusal (place,
                      "%s stays rolled: the function has reached its limit of "
                      "%u unrolled statements",
                      what, MAX_FUNCTION_STATEMENTS);
      return false;
    }
  if (!claim_rewrite (place, "%s is unrolled, to about %u statements", what,
                      trace.statements))
    return false;
  state.statements += trace.statements;
  for (auto passes : trace.passes)
    get_loop (state.fn, passes.first)->unroll = MAX (passes.second, 2);
  return true;
}

void
unroll_limb_loops (unroller &state, class loop *parent)
{
  for (class loop *loop = parent->inner; loop; loop = loop->next)
    {
      if (!bitmap_bit_p (state.limb_loops, loop->num)
          || !optimize_loop_nest_for_speed_p (loop))
        continue;
      nest_trace trace;
      trace_nest (state.fn, loop, vNULL, &trace);
      if (trace.obstacle && !loop->unroll && !loop->inner)
        report_refusal (gsi_stmt (gsi_last_nondebug_bb (loop->header)),
                        "a limb loop stays rolled: %s", trace.obstacle);
      if (!trace.obstacle && trace.indexes
          && request (state, loop, trace, "a limb loop"))
        for (tree base : trace.bases)
          state.limb_arrays.add (base);
      else
        unroll_limb_loops (state, loop);
    }
}

void
unroll_companions (unroller &state, class loop *parent)
{
  for (class loop *loop = parent->inner; loop; loop = loop->next)
    if (loop->inner)
      unroll_companions (state, loop);
    else if (!loop->unroll && !bitmap_bit_p (state.limb_loops, loop->num)
             && optimize_loop_for_speed_p (loop))
      {
        nest_trace trace;
        trace_nest (state.fn, loop, vNULL, &trace);
        bool shares_limbs = false;
        for (tree base : trace.bases)
          shares_limbs |= state.limb_arrays.contains (base);
        if (!trace.obstacle && trace.indexes && shares_limbs
            && trace.statements <= MAX_COMPANION_STATEMENTS)
          request (state, loop, trace, "a loop over the same limbs");
      }
}

} // namespace

/* Sanitizers and coverage would see other code, and GCC unrolls only from -O2.
 */
bool
may_unroll_p (tree decl)
{
  return opt_for_fn (decl, optimize) >= 2 && !opt_for_fn (decl, optimize_size)
         && !flag_sanitize
         && !(global_options_set.x_flag_unroll_loops
              && !opt_for_fn (decl, flag_unroll_loops));
}

unsigned
request_unrolling (function *fn)
{
  requests_are_ours = false;
  if (number_of_loops (fn) <= 1 || !may_unroll_p (fn->decl))
    return 0;
  unroller state;
  state.fn = fn;
  find_limb_loops (fn, state.limb_loops);
  unroll_limb_loops (state, loops_for_fn (fn)->tree_root);
  if (state.statements)
    {
      unroll_companions (state, loops_for_fn (fn)->tree_root);
      requests_are_ours = !fn->has_unroll;
      set_carries_exposed (true);
    }
  return 0;
}

unsigned
withdraw_unrolling (function *fn)
{
  if (requests_are_ours)
    for (class loop *loop : *get_loops (fn))
      if (loop)
        loop->unroll = 0;
  return 0;
}
