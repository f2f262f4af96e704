/* Keeping GCC from reading the wrong bytes of vector registers.

   After a copy to a hard register, IRA has the rest of the block read that
   register in place of the pseudo:

       v0 = t;  x = (subreg:DI t 8);   becomes   x = (subreg:DI v0 8);

   No register holds just those bytes, and LRA then takes the lowest.  It errs
   alike on 16 bytes that lie in d0 and d1.  A pseudo with such a subreg would
   not have been given the register.  Whether the copy comes first depends on
   the schedule.  The replacement stops at a write, so the register is copied to
   itself, which GCC deletes later.  */

#include "plugin/workarounds/workarounds.h"

void
keep_subregs_in_pseudos ()
{
#if OPFUSE_AARCH64
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    {
      /* By mode, since IRA replaces one pseudo by another in the same way.  */
      auto_bitmap read_in_part;
      rtx_insn *insn;
      FOR_BB_INSNS_REVERSE (bb, insn)
        {
          if (!NONDEBUG_INSN_P (insn))
            continue;
          rtx set = single_set (insn);
          if (set && REG_P (SET_DEST (set)) && REG_P (SET_SRC (set))
              && FP_REGNUM_P (REGNO (SET_DEST (set)))
              && bitmap_bit_p (read_in_part, GET_MODE (SET_SRC (set))))
            emit_insn_after (gen_rtx_SET (SET_DEST (set), SET_DEST (set)),
                             insn);

          subrtx_iterator::array_type parts;
          FOR_EACH_SUBRTX (it, parts, PATTERN (insn), NONCONST)
            if (SUBREG_P (*it)
                && !TEST_HARD_REG_BIT (
                    simplifiable_subregs (shape_of_subreg (*it)), V0_REGNUM))
              bitmap_set_bit (read_in_part, GET_MODE (SUBREG_REG (*it)));
        }
    }
#endif
}
