/* Patterns as asms.  */

#include "plugin/gcc-api.h"

#if OPFUSE_AARCH64

#include "md/runtime/asm.h"
#include "plugin/nameless-asm.h"

namespace mdmatch
{

rtx
make_asm (const md_pattern &pattern, const rtx *operands,
          const char *const *constraints)
{
  unsigned count = 0;
  while (count + 1 < MD_MAX_OPERANDS && operands[count + 1])
    count++;
  rtvec inputs = rtvec_alloc (count), descriptions = rtvec_alloc (count);
  for (unsigned i = 0; i < count; i++)
    {
      RTVEC_ELT (inputs, i) = copy_rtx (operands[i + 1]);
      RTVEC_ELT (descriptions, i)
          = gen_rtx_ASM_INPUT (GET_MODE (operands[i + 1]), constraints[i + 1]);
    }
  return nameless_asm (GET_MODE (operands[0]), pattern.assembly, constraints[0],
                       0, inputs, descriptions, rtvec_alloc (0));
}

/* A call shows as a definition of the link register, beside the one on entry.
   The scheduler moves insns between blocks, so one anywhere counts.  */
bool
asm_may_cross_call_p ()
{
  return DF_REG_DEF_COUNT (LR_REGNUM) > 1;
}

} // namespace mdmatch

#endif
