/* Writes a pattern as RTL, or as an asm.  */

#include "md/runtime/md.h"

#if OPFUSE_AARCH64

#include "plugin/nameless-asm.h"

rtx
md_instantiate (const md_node *node, const rtx *operands)
{
  if (node->kind == MD_OPERAND || node->kind == MD_DUPLICATE)
    return copy_rtx (operands[node->number]);

  rtx parts[MD_MAX_ARITY] = {};
  const md_node *part = node + 1;
  for (unsigned i = 0; i < node->arity; i++, part = next_sibling (part))
    parts[i] = md_instantiate (part, operands);

  rtx_code code = node->code;
  if (node->kind == MD_OPERATOR)
    code = GET_CODE (operands[node->number]);
  switch (code)
    {
    case CONST_INT:
      return GEN_INT (node->number);
    case SUBREG:
      return gen_rtx_raw_SUBREG (node->mode, parts[0], node->number);
    case PARALLEL:
      return gen_rtx_PARALLEL (node->mode, gen_rtvec_v (node->arity, parts));
    case UNSPEC:
      return gen_rtx_UNSPEC (node->mode, gen_rtvec_v (node->arity, parts),
                             node->number);
    default:
      rtx x = rtx_alloc (code);
      PUT_MODE (x, node->mode);
      for (unsigned i = 0; i < node->arity; i++)
        XEXP (x, i) = parts[i];
      return x;
    }
}

rtx
md_make_asm (const md_pattern &pattern, const rtx *operands)
{
  unsigned count = 0;
  while (count + 1 < MD_MAX_OPERANDS && operands[count + 1])
    count++;
  rtvec inputs = rtvec_alloc (count), descriptions = rtvec_alloc (count);
  const md_node *end = next_sibling (pattern.source ());
  for (const md_node *node = pattern.source (); node != end; node++)
    if (node->kind == MD_OPERAND)
      {
        rtx input = operands[node->number];
        RTVEC_ELT (inputs, node->number - 1) = copy_rtx (input);
        RTVEC_ELT (descriptions, node->number - 1)
            = gen_rtx_ASM_INPUT (GET_MODE (input), node->constraint);
      }
  return nameless_asm (GET_MODE (operands[0]), pattern.assembly,
                       pattern.destination ()->constraint, 0, inputs,
                       descriptions, rtvec_alloc (0));
}

/* A call shows as a definition of the link register, beside the one on entry.
   The scheduler moves insns between blocks, so one anywhere counts.  */
bool
asm_may_cross_call_p ()
{
  return DF_REG_DEF_COUNT (LR_REGNUM) > 1;
}

#endif
