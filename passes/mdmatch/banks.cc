/* A 64x1 vector has the mode of a plain 64-bit integer, or is operated on in
   that mode.  Only the insns around it tell whether it is in a SIMD register,
   where a pattern can serve it without moves between the banks.  */

#include "passes/mdmatch/banks.h"

#if OPFUSE_AARCH64

namespace mdmatch
{

namespace
{

const unsigned MAX_USERS = 8, MAX_COPIES = 4;

/* The bank that X itself implies.  */
bank
register_bank (rtx x)
{
  if (SUBREG_P (x))
    x = SUBREG_REG (x);
  if (!REG_P (x))
    return EITHER_BANK;
  if (HARD_REGISTER_P (x))
    return FP_REGNUM_P (REGNO (x)) ? SIMD_BANK : GENERAL_BANK;
  return SCALAR_INT_MODE_P (GET_MODE (x)) ? EITHER_BANK : SIMD_BANK;
}

/* An operation that both banks have is done in the general one.  */
bank
operation_bank (rtx_insn *insn)
{
  int code = recog_memoized (insn);
  if (code < 0 || insn_data[code].n_operands == 0)
    return GENERAL_BANK;
  const char *constraint = insn_data[code].operand[0].constraint;
  return strchr (constraint, 'w') && !strchr (constraint, 'r') ? SIMD_BANK
                                                               : GENERAL_BANK;
}

bank
user_bank (rtx_insn *insn)
{
  rtx set = single_set (insn);
  if (!set || !NONJUMP_INSN_P (insn))
    return GENERAL_BANK;
  if (MEM_P (SET_DEST (set)))
    return SCALAR_INT_MODE_P (GET_MODE (SET_DEST (set)))
               ? EITHER_BANK
               : register_bank (SET_SRC (set));
  bank destination = register_bank (SET_DEST (set));
  return destination != EITHER_BANK ? destination : operation_bank (insn);
}

} // namespace

bank
result_bank (const definition *def)
{
  for (unsigned i = 0; i < MAX_COPIES; i++)
    {
      if (register_bank (def->reg) == SIMD_BANK)
        return SIMD_BANK;
      if (!def->source)
        break;
      rtx set = PATTERN (def->insn);
      if (MEM_P (SET_SRC (set)))
        return def->uses > 1 ? GENERAL_BANK : EITHER_BANK;
      if (!REG_P (SET_SRC (set)) && !SUBREG_P (SET_SRC (set)))
        return operation_bank (def->insn);
      if (def->input_count == 0)
        return register_bank (SET_SRC (set));
      def = def->inputs[0];
    }
  return GENERAL_BANK;
}

bank
users_bank (const definition *def)
{
  bank wanted = register_bank (def->reg);
  if (HARD_REGISTER_P (def->reg))
    return wanted;
  unsigned users = 0;
  for (df_ref use = DF_REG_USE_CHAIN (REGNO (def->reg));
       use && wanted != GENERAL_BANK; use = DF_REF_NEXT_REG (use))
    if (!DF_REF_IS_ARTIFICIAL (use) && NONDEBUG_INSN_P (DF_REF_INSN (use))
        && DF_REF_INSN (use) != def->insn)
      {
        bank user = ++users > MAX_USERS || DF_REF_REG_MEM_P (use)
                        ? GENERAL_BANK
                        : user_bank (DF_REF_INSN (use));
        if (user != EITHER_BANK)
          wanted = user;
      }
  return wanted;
}

} // namespace mdmatch

#endif
