/* Keeping a pair of 64-bit vectors out of the general registers.

   GCC copies a uint8x8x2_t as one value of 16 bytes:

       (set (mem:TI p) (subreg:TI (reg:V2x8QI pair) 0))

   The pair takes two vector registers and that value takes one, so only general
   registers can hold both.  GCC 12 lets IRA choose those, but has no move of a
   pair there, and LRA gives up.  With the bytes passed through the stack, as
   they are when IRA chooses memory, no such subreg is left.  */

#include "plugin/workarounds/workarounds.h"

#if OPFUSE_AARCH64
namespace
{

bool
misplaceable_pair_p (machine_mode mode)
{
  return VECTOR_MODE_P (mode) && hard_regno_nregs (V0_REGNUM, mode) == 2
         && targetm.hard_regno_mode_ok (R0_REGNUM, mode);
}

bool
converts_pair_p (rtx x)
{
  if (!SUBREG_P (x))
    return false;
  machine_mode outer = GET_MODE (x), inner = GET_MODE (SUBREG_REG (x));
  return known_eq (GET_MODE_SIZE (outer), GET_MODE_SIZE (inner))
         && misplaceable_pair_p (outer) != misplaceable_pair_p (inner);
}

rtx_insn *
copy_through_stack (rtx to, rtx from)
{
  start_sequence ();
  rtx slot = assign_stack_local (GET_MODE (to), GET_MODE_SIZE (GET_MODE (to)),
                                 BIGGEST_ALIGNMENT);
  emit_move_insn (adjust_address (slot, GET_MODE (from), 0), from);
  emit_move_insn (to, validize_mem (slot));
  rtx_insn *moves = get_insns ();
  end_sequence ();
  return moves;
}

void
replace_subreg (rtx_insn *insn, rtx *subreg, bool is_written)
{
  rtx inner = SUBREG_REG (*subreg), outer = gen_reg_rtx (GET_MODE (*subreg));
  if ((is_written && control_flow_insn_p (insn))
      || !validate_change (insn, subreg, outer, false))
    return;
  if (is_written)
    emit_insn_after (copy_through_stack (inner, outer), insn);
  else
    emit_insn_before (copy_through_stack (outer, inner), insn);
}

} // namespace
#endif

void
convert_pairs_in_memory ()
{
#if OPFUSE_AARCH64
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      {
        rtx *destination = nullptr;
        subrtx_ptr_iterator::array_type parts;
        FOR_EACH_SUBRTX_PTR (it, parts, &PATTERN (insn), NONCONST)
          if (GET_CODE (**it) == SET)
            destination = &SET_DEST (**it);
          else if (converts_pair_p (**it))
            replace_subreg (insn, *it, *it == destination);
      }
#endif
}
