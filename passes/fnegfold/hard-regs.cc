/* The two places where a sign travels in a hard register: through a call of an
   odd or even function, and in the flags of a comparison with zero.  */

#include "passes/fnegfold/hard-regs.h"

namespace fnegfold
{
namespace
{

/* Collects the instructions that read what INSN leaves in hard register REG.
   Returns false if there may be more in other blocks.  */
bool
collect_readers (rtx_insn *insn, rtx reg, vec<rtx_insn *> *readers)
{
  basic_block bb = BLOCK_FOR_INSN (insn);
  while (insn != BB_END (bb))
    {
      insn = NEXT_INSN (insn);
      if (!NONDEBUG_INSN_P (insn))
        continue;
      df_ref ref;
      FOR_EACH_INSN_USE (ref, insn)
        if (DF_REF_REGNO (ref) == REGNO (reg))
          readers->safe_push (insn);
      FOR_EACH_INSN_DEF (ref, insn)
        if (DF_REF_REGNO (ref) == REGNO (reg)
            && !DF_REF_FLAGS_IS_SET (ref, DF_REF_PARTIAL | DF_REF_CONDITIONAL))
          return true;
    }
  return !bitmap_bit_p (DF_LR_OUT (bb), REGNO (reg));
}

/* What kind of function CALL calls.  GCC relies on the same symmetries.  */
fneg_op
called_operation (rtx_insn *call)
{
  rtx target = XEXP (get_call_rtx_from (call), 0);
  tree decl = MEM_P (target) ? MEM_EXPR (target) : NULL_TREE;
  if (!decl || TREE_CODE (decl) != FUNCTION_DECL
      || !fndecl_built_in_p (decl, BUILT_IN_NORMAL)
      || !SCALAR_FLOAT_TYPE_P (TREE_TYPE (TREE_TYPE (decl))))
    return FNEG_NO_OP;

  switch (DECL_FUNCTION_CODE (decl))
    {
    case BUILT_IN_COS:
    case BUILT_IN_COSF:
    case BUILT_IN_COSH:
    case BUILT_IN_COSHF:
      return FNEG_EVEN_CALL;
    default:
      return negate_mathfn_p (as_combined_fn (DECL_FUNCTION_CODE (decl)))
                 ? FNEG_ODD_CALL
                 : FNEG_NO_OP;
    }
}

/* Whether CALL reads RESULT's register, and no other floating-point one.  */
bool
sole_argument_p (rtx_insn *call, rtx result)
{
  unsigned count = 0;
  for (rtx link = CALL_INSN_FUNCTION_USAGE (call); link; link = XEXP (link, 1))
    if (GET_CODE (XEXP (link, 0)) == USE)
      {
        rtx used = XEXP (XEXP (link, 0), 0);
        if (rtx_equal_p (used, result))
          count++;
        else if (FLOAT_MODE_P (GET_MODE (used)))
          return false;
      }
  return count == 1;
}

rtx_insn *
argument_setter (rtx_insn *call, rtx reg)
{
  rtx_insn *insn = call;
  for (unsigned i = 0; i < ARGUMENT_DISTANCE; i++)
    {
      insn = prev_nonnote_nondebug_insn_bb (insn);
      if (!insn || !NONJUMP_INSN_P (insn)
          || BLOCK_FOR_INSN (insn) != BLOCK_FOR_INSN (call))
        return nullptr;
      rtx set = single_set (insn);
      if (set && rtx_equal_p (SET_DEST (set), reg))
        return insn;
      if (reg_mentioned_p (reg, PATTERN (insn)))
        return nullptr;
    }
  return nullptr;
}

rtx_insn *
result_copy (rtx_insn *call, rtx reg)
{
  auto_vec<rtx_insn *, 2> readers;
  if (!collect_readers (call, reg, &readers) || readers.length () != 1
      || readers[0] != next_nonnote_nondebug_insn (call))
    return nullptr;
  rtx copy = PATTERN (readers[0]);
  return GET_CODE (copy) == SET && rtx_equal_p (SET_SRC (copy), reg)
             ? readers[0]
             : nullptr;
}

/* The one place where READER tests FLAGS, or null.  */
rtx *
condition_in (rtx_insn *reader, rtx flags)
{
  if (!single_set (reader))
    return nullptr;
  subrtx_ptr_iterator::array_type array;
  FOR_EACH_SUBRTX_PTR (iter, array, &SET_SRC (single_set (reader)), NONCONST)
    {
      rtx x = **iter;
      if (x && COMPARISON_P (x) && rtx_equal_p (XEXP (x, 0), flags)
          && XEXP (x, 1) == const0_rtx)
        return *iter;
    }
  return nullptr;
}

} // namespace

/* Both targets pass and return a scalar in the same register.  */
bool
match_symmetric_call (rtx_insn *call, symmetric_call *match)
{
  fneg_op op = SIBLING_CALL_P (call) ? FNEG_NO_OP : called_operation (call);
  if (op == FNEG_NO_OP)
    return false;
  rtx set = PATTERN (call);
  if (GET_CODE (set) == PARALLEL)
    set = XVECEXP (set, 0, 0);
  if (GET_CODE (set) != SET)
    return false;

  rtx reg = SET_DEST (set);
  machine_mode mode = GET_MODE (reg);
  bool odd = op == FNEG_ODD_CALL;
  if (!REG_P (reg) || (mode != SFmode && mode != DFmode)
      || !sole_argument_p (call, reg)
      || !fneg_next_identity (nullptr, odd ? -1 : +1, op,
                              granted_by_flags (mode)))
    return false;

  match->argument = argument_setter (call, reg);
  match->result = odd ? result_copy (call, reg) : nullptr;
  return match->argument && (match->result || !odd);
}

bool
mirror_flag_readers (rtx_insn *compare)
{
  rtx flags = SET_DEST (single_set (compare));
  auto_vec<rtx_insn *, 4> readers;
  if (!REG_P (flags) || !HARD_REGISTER_P (flags)
      || !collect_readers (compare, flags, &readers))
    return false;

  rtx_insn *previous = nullptr;
  for (rtx_insn *reader : readers)
    {
      /* An instruction that reads the flags twice is listed twice.  */
      rtx *place = reader != previous ? condition_in (reader, flags) : nullptr;
      if (!place)
        return false;
      rtx mirrored = shallow_copy_rtx (*place);
      PUT_CODE (mirrored, swap_condition (GET_CODE (*place)));
      validate_change (reader, place, mirrored, true);
      previous = reader;
    }
  return true;
}

} // namespace fnegfold
