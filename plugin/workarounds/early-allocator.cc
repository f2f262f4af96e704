/* Keeping rewritten code away from a fault of GCC's early register allocator.

   AArch64's early_ra ties whole structures of vectors together, and then checks
   only some of their parts against the hard registers that the code names.  So

       return (float32x4x4_t){ { x, s.val[2], x, s.val[0] } };

   can copy the parameter S over X.  Which structures it ties depends on the
   order of all that comes before, so any rewrite may lead there.  The pass is
   optional, and is skipped for a rewritten function that has both a structure
   and such a register.  A call counts, since it clobbers them.  */

#include "plugin/gcc-bugs.h"
#include "plugin/workarounds/workarounds.h"

bool
early_allocator_may_clobber_p ()
{
  bool has_structure = false, has_hard_register = false;
#if OPFUSE_AARCH64
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    {
      if (!NONDEBUG_INSN_P (insn))
        continue;
      has_hard_register |= CALL_P (insn);
      subrtx_iterator::array_type parts;
      FOR_EACH_SUBRTX (it, parts, PATTERN (insn), NONCONST)
        if (REG_P (*it))
          {
            has_hard_register |= FP_REGNUM_P (REGNO (*it));
            has_structure |= hard_regno_nregs (V0_REGNUM, GET_MODE (*it)) > 1;
          }
    }
#endif
  return GCC_BUG_EARLY_RA_CONFLICTS && has_structure && has_hard_register;
}
