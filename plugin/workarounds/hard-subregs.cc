/* Keeping GCC from reading the wrong half of a vector register.

   After a copy to a hard register, IRA has the rest of the block read that
   register in place of the pseudo:

       v0 = t;  x = (subreg:DI t 8);   becomes   x = (subreg:DI v0 8);

   No register holds just those bytes, and LRA then takes the lowest.  Whether
   the copy comes first depends on the schedule.  The replacement stops at a
   write, so the register is copied to itself, which GCC deletes later.  */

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
            if (SUBREG_P (*it) && !subreg_lowpart_p (*it)
                && !subreg_offset_representable_p (
                    V0_REGNUM, GET_MODE (SUBREG_REG (*it)), SUBREG_BYTE (*it),
                    GET_MODE (*it)))
              bitmap_set_bit (read_in_part, GET_MODE (SUBREG_REG (*it)));
        }
    }
#endif
}
