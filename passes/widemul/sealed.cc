/* The mark on widemul's code, and the stage that checks it for jumps.

   The mark is a source range that no front end makes: it ends in the built-ins.
   Remarks and debug information read only the caret.  */

#include "passes/widemul/sealed.h"
#include "passes/common/unplaced.h"
#include "passes/widemul/stages.h"

location_t
sealed (location_t location)
{
  location_t caret = LOCATION_LOCUS (location) > BUILTINS_LOCATION
                         ? location
                         : DECL_SOURCE_LOCATION (current_function_decl);
  location_t marked = make_location (caret, caret, BUILTINS_LOCATION);
  tree block = LOCATION_BLOCK (location);
  return block ? set_block (marked, block) : marked;
}

location_t
unsealed (location_t location)
{
  tree block = LOCATION_BLOCK (location);
  location_t caret = get_pure_location (location);
  return block ? set_block (caret, block) : caret;
}

bool
sealed_p (location_t location)
{
  return IS_ADHOC_LOC (location)
         && LOCATION_LOCUS (location) > BUILTINS_LOCATION
         && get_finish (location) == BUILTINS_LOCATION;
}

void
confine_seals (function *fn)
{
  for_each_unplaced (fn, gimple_set_location);
}

unsigned
check_sealed_code (function *)
{
  for (rtx_insn *insn = flag_checking ? get_insns () : nullptr; insn;
       insn = NEXT_INSN (insn))
    if (((JUMP_P (insn) && any_condjump_p (insn)) || CALL_P (insn))
        && sealed_p (INSN_LOCATION (insn)))
      {
        input_location = INSN_LOCATION (insn);
        internal_error ("opfuse: rewritten limb arithmetic has a conditional "
                        "jump or a call");
      }
  return 0;
}
