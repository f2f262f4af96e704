/* Keeping GCC's shrink-wrapping from moving exceptions off a path.

   To make room for the prologue, GCC sinks each operation on one register from
   the first block to the side of a branch that uses it.  It does not ask
   whether that is a conversion or a square root, which raises exceptions.  What
   can sink depends on the hard registers, so any rewrite may lead there.  In a
   rewritten function, a USE after each such operation holds it in place.  */

#include "plugin/workarounds/workarounds.h"

namespace
{

bool
raises_from_one_register_p (rtx source)
{
  int registers = 0;
  subrtx_iterator::array_type parts;
  FOR_EACH_SUBRTX (it, parts, source, NONCONST)
    registers += REG_P (*it);
  return registers == 1 && !contains_mem_rtx_p (source) && may_trap_p (source);
}

} // namespace

void
hold_raising_operations ()
{
  if (!flag_trapping_math)
    return;
  basic_block first = single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  if (single_succ_p (first)
      && single_succ (first) == EXIT_BLOCK_PTR_FOR_FN (cfun))
    return;
  rtx_insn *insn;
  FOR_BB_INSNS (first, insn)
    {
      rtx set = NONJUMP_INSN_P (insn) ? PATTERN (insn) : NULL_RTX;
      if (set && GET_CODE (set) == SET && REG_P (SET_DEST (set))
          && GET_MODE_CLASS (GET_MODE (SET_DEST (set))) != MODE_CC
          && !control_flow_insn_p (insn)
          && raises_from_one_register_p (SET_SRC (set)))
        emit_insn_after (gen_rtx_USE (VOIDmode, SET_DEST (set)), insn);
    }
}
