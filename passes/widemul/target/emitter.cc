/* The choice of a target's emitter, and what the emitters share.  */

#include "passes/widemul/target/emitter.h"

const chain_emitter *
target_emitter ()
{
#if OPFUSE_AARCH64
  return &aarch64_emitter;
#elif OPFUSE_X86
  return &x86_emitter;
#else
  return nullptr;
#endif
}

bool
multiply_by_shifts (rtx low, rtx high, rtx a, rtx b)
{
  if (!CONST_INT_P (b))
    return false;
  unsigned HOST_WIDE_INT factor = UINTVAL (b);
  int shift = exact_log2 (factor);
  /* These take one or two instructions.  */
  bool near_power = pow2p_hwi (factor - 1) || pow2p_hwi (factor + 1)
                    || pow2p_hwi (1 - factor) || pow2p_hwi (-factor);
  if (shift <= 0 && (high || !near_power))
    return false;
  if (low)
    emit_move_insn (low, expand_mult (DImode, a, b, NULL_RTX, true));
  if (high)
    emit_move_insn (high, expand_shift (RSHIFT_EXPR, DImode, a,
                                        WM_LIMB_BITS - shift, NULL_RTX, true));
  return true;
}
