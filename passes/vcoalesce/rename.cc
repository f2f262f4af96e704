/* The stage after allocation: gives the insns the registers that the core has
   chosen, and deletes the copies that these make needless.  */

#include "passes/vcoalesce/reader.h"
#include "passes/vcoalesce/saves.h"
#include "passes/vcoalesce/stages.h"
#include "plugin/report.h"

#if OPFUSE_AARCH64

namespace
{

rtx
renamed (rtx old, int reg)
{
  rtx it = gen_raw_REG (GET_MODE (old), V0_REGNUM + reg);
  if (!HARD_REGISTER_NUM_P (ORIGINAL_REGNO (old)))
    ORIGINAL_REGNO (it) = ORIGINAL_REGNO (old);
  REG_ATTRS (it) = REG_ATTRS (old);
  REG_POINTER (it) = REG_POINTER (old);
  return it;
}

/* Adds the new registers to the group of changes.  */
void
propose (const allocated_function &code)
{
  for (int i = 0; i < code.model.insns.count; i++)
    {
      const vc_insn &insn = code.model.insns.at[i];
      for (int j = insn.first_operand; j < insn.end_operand; j++)
        {
          const vc_operand &it = code.model.operands.at[j];
          if (it.new_reg != it.reg && !insn.is_needless)
            validate_change (code.insns[i], code.places[j],
                             renamed (*code.places[j], it.new_reg), true);
        }
    }
}

/* Where the value that was in each register is now, if anywhere.  */
class whereabouts
{
public:
  explicit whereabouts (const vc_block &block)
  {
    std::copy_n (block.new_live_in, VC_REGISTERS, m_reg);
  }

  void
  pass (const vc_function &model, const vc_insn &insn)
  {
    vc_mask changed = insn.clobbers;
    for (int i = insn.first_operand; i < insn.end_operand; i++)
      {
        const vc_operand &it = model.operands.at[i];
        if (it.is_written && !insn.is_needless)
          changed |= vc_span (it.new_reg, it.count);
      }
    for (int reg = 0; reg < VC_REGISTERS; reg++)
      {
        /* Where the old register was narrowed too, no upper byte is missed.  */
        vc_mask lost = changed | (insn.narrows >> reg & 1 ? 0 : insn.narrows);
        if (m_reg[reg] != VC_NONE
            && (lost >> m_reg[reg] | insn.forgets >> reg) & 1)
          m_reg[reg] = VC_NONE;
      }
    for (int i = insn.first_operand; i < insn.end_operand; i++)
      {
        const vc_operand &it = model.operands.at[i];
        for (int j = 0; it.is_written && j < it.count; j++)
          m_reg[it.reg + j] = (signed char)(it.new_reg + j);
      }
  }

  void
  repair (rtx_insn *debug_insn) const
  {
    rtx *location = &INSN_VAR_LOCATION_LOC (debug_insn);
    bool is_lost = false;
    subrtx_ptr_iterator::array_type array;
    FOR_EACH_SUBRTX_PTR (it, array, location, NONCONST)
      if (**it && REG_P (**it) && FP_REGNUM_P (REGNO (**it)))
        {
          rtx x = **it;
          const signed char *now = &m_reg[REGNO (x) - V0_REGNUM];
          for (int i = 0; i < int (REG_NREGS (x)); i++)
            is_lost |= now[0] == VC_NONE || now[i] != now[0] + i;
          if (!is_lost)
            **it = renamed (x, now[0]);
        }
    if (is_lost)
      *location = gen_rtx_UNKNOWN_VAR_LOC ();
    df_insn_rescan (debug_insn);
  }

private:
  signed char m_reg[VC_REGISTERS];
};

void
drop_stale_notes (rtx_insn *insn)
{
  for (rtx note = REG_NOTES (insn), next; note; note = next)
    {
      next = XEXP (note, 1);
      reg_note kind = REG_NOTE_KIND (note);
      if ((kind == REG_DEAD || kind == REG_UNUSED || kind == REG_EQUAL
           || kind == REG_EQUIV)
          && refers_to_regno_p (V0_REGNUM, V31_REGNUM + 1, XEXP (note, 0),
                                nullptr))
        remove_note (insn, note);
    }
}

void
tidy_up (const allocated_function &code, basic_block bb)
{
  const vc_block &block = code.model.blocks.at[bb->index];
  whereabouts values (block);
  int number = block.first_insn;
  rtx_insn *insn, *next;
  FOR_BB_INSNS_SAFE (bb, insn, next)
    if (DEBUG_BIND_INSN_P (insn))
      values.repair (insn);
    else if (NONDEBUG_INSN_P (insn))
      {
        drop_stale_notes (insn);
        if (number == block.end_insn || insn != code.insns[number])
          continue;
        const vc_insn &it = code.model.insns.at[number++];
        values.pass (code.model, it);
        if (it.is_needless)
          delete_insn (insn);
      }
}

/* Spares most functions the analysis.  */
bool
may_gain_p ()
{
  for (unsigned regno = V0_REGNUM; regno <= V31_REGNUM; regno++)
    if (df_regs_ever_live_p (regno))
      return true;
  return false;
}

} // namespace

unsigned
rename_vector_registers (function *fn)
{
  if (!may_gain_p ())
    return 0;
  df_analyze ();
  allocated_function code (fn);
  auto where = dump_user_location_t::from_function_decl (fn->decl);
  if (code.obstacle)
    {
      report_refusal (where, "vector registers are not renamed: %s",
                      code.obstacle);
      return TODO_df_finish;
    }

  vc_gain gain = vc_coalesce (&code.model);
  if (gain.ran_out)
    report_refusal (where, "some copies of vectors stay: the function has used "
                           "up its budget");
  if (gain.freed && !drop_saves (gain.freed))
    gain.freed = 0;
  if (!gain.copies && !gain.freed)
    return TODO_df_finish;

  propose (code);
  /* Reloading can leave an insn whose condition no longer holds.  */
  bool is_valid = verify_changes (0);
  if (!is_valid)
    report_refusal (where, "vector registers are not renamed: GCC rejects an "
                           "instruction");
  if (is_valid
      && claim_rewrite (where,
                        "renamed vector registers (copies removed: %d, saves "
                        "removed: %d)",
                        gain.copies, popcount_hwi (gain.freed)))
    {
      confirm_change_group ();
      basic_block bb;
      FOR_EACH_BB_FN (bb, fn)
        tidy_up (code, bb);
    }
  else
    {
      cancel_changes (0);
      restore_saves (gain.freed);
    }
  return TODO_df_finish;
}

#endif
