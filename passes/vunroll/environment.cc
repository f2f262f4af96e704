/* Code that reads or sets the rounding mode or the exception flags.

   GCC knows of no dependence between such code and arithmetic.  In

       fesetround (FE_UPWARD);    for (...) high *= x;
       fesetround (FE_DOWNWARD);  for (...) low *= x;

   only the loops keep it from computing one product for both.  It may move
   arithmetic across a built-in or an asm, and reuse a result across any call.
 */

#include "passes/vunroll/environment.h"
#include "passes/vunroll/exceptions.h"
#include "passes/vunroll/walk.h"

namespace
{

bool
names_register_p (const char *text)
{
  for (const char *word : { "fpcr", "fpsr", "aarch64_rsr", "aarch64_wsr" })
    if (strcasestr (text, word))
      return true;
  return false;
}

/* A call that returns, and of which GCC does not know what it does.  */
bool
unknown_call_p (gimple *stmt)
{
  return real_call_p (stmt) && gimple_vdef (stmt)
         && !gimple_call_internal_p (stmt) && !gimple_call_noreturn_p (stmt)
         && !gimple_call_builtin_p (stmt, BUILT_IN_NORMAL);
}

/* How far a path has come through arithmetic, an unknown call, and arithmetic
   again.  */
enum progress : char
{
  UNREACHED,
  STARTED,
  COMPUTED,
  CALLED,
  COMPUTED_AGAIN
};

progress
advance (progress state, basic_block bb)
{
  for (auto it = gsi_start_bb (bb); !gsi_end_p (it); gsi_next (&it))
    {
      gimple *stmt = gsi_stmt (it);
      if (state == COMPUTED && unknown_call_p (stmt))
        state = CALLED;
      else if (!real_call_p (stmt) && arithmetic_result (stmt))
        state = state < CALLED ? COMPUTED : COMPUTED_AGAIN;
    }
  return state;
}

bool
call_divides_arithmetic_p ()
{
  auto_vec<progress> reached;
  reached.safe_grow_cleared (last_basic_block_for_fn (cfun));
  auto_vec<basic_block> work;
  work.safe_push (single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
  reached[work[0]->index] = STARTED;
  while (!work.is_empty ())
    {
      basic_block bb = work.pop ();
      progress state = advance (reached[bb->index], bb);
      if (state == COMPUTED_AGAIN)
        return true;
      for (edge e : edges_of (bb->succs))
        if (reached[e->dest->index] < state)
          {
            reached[e->dest->index] = state;
            work.safe_push (e->dest);
          }
    }
  return false;
}

} // namespace

bool
uses_environment_p (gimple *stmt)
{
  if (auto *assembly = dyn_cast<gasm *> (stmt))
    return names_register_p (gimple_asm_string (assembly));
  if (intrinsic_p (stmt))
    return names_register_p (
        IDENTIFIER_POINTER (DECL_NAME (gimple_call_fndecl (stmt))));
  return gimple_call_builtin_p (stmt, BUILT_IN_NORMAL)
         && IN_RANGE (DECL_FUNCTION_CODE (gimple_call_fndecl (stmt)),
                      BUILT_IN_FECLEAREXCEPT, BUILT_IN_FEUPDATEENV);
}

bool
arithmetic_is_ordered_p ()
{
  bool computes = false, uses_environment = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (auto it = gsi_start_bb (bb); !gsi_end_p (it); gsi_next (&it))
      {
        gimple *stmt = gsi_stmt (it);
        computes |= arithmetic_result (stmt) != NULL_TREE;
        uses_environment |= uses_environment_p (stmt);
      }
  return computes
         && (uses_environment
             || (flag_trapping_math && call_divides_arithmetic_p ()));
}
