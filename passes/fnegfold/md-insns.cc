/* The floating-point instructions that md/ adds to the compiler.  mdmatch emits
   them as asms; here they are read and written like any other.  Otherwise each
   would fix the signs around it, and half precision would have no fnmul to
   absorb a negation.  */

#include "passes/fnegfold/md-insns.h"

#include "passes/fnegfold/operations.h"

#if OPFUSE_AARCH64

#include "md/runtime/asm.h"

namespace fnegfold
{
namespace
{

using mdmatch::md_node;
using mdmatch::md_pattern;

/* A pattern's operands.  The first is the result.  */
struct bindings
{
  rtx operands[MD_MAX_OPERANDS] = {};
  const char *constraints[MD_MAX_OPERANDS] = {};
};

/* Whether PATTERN is a floating-point asm that is made of operands and of
   operations with expressions for operands.  */
bool
usable_p (const md_pattern &pattern)
{
  if (!*pattern.assembly || pattern.instruction_count != 1
      || !FLOAT_MODE_P (pattern.destination ()->mode))
    return false;
  const md_node *end = next_sibling (pattern.source ());
  return std::all_of (pattern.source (), end, [] (const md_node &node) {
    return node.kind == mdmatch::MD_OPERAND
           || (node.kind == mdmatch::MD_OPERATION
               && (node.code == PARALLEL
                   || strspn (GET_RTX_FORMAT (node.code), "e")
                          == (size_t)GET_RTX_LENGTH (node.code)));
  });
}

const vec<const md_pattern *> &
usable_patterns ()
{
  static const vec<const md_pattern *> usable = [] {
    vec<const md_pattern *> found = vNULL;
    for (const md_pattern *const *next = mdmatch::md_patterns; *next; next++)
      if (usable_p (**next))
        found.safe_push (*next);
    return found;
  }();
  return usable;
}

bool
bind (const md_node *node, rtx x, bindings *bound)
{
  if (node->kind == mdmatch::MD_OPERAND)
    {
      bound->operands[node->number] = x;
      bound->constraints[node->number] = node->constraint;
      return !node->predicate || node->predicate (x, node->mode);
    }
  if (GET_CODE (x) != node->code || child_count (x) != node->arity
      || (node->mode != VOIDmode && GET_MODE (x) != node->mode))
    return false;
  const md_node *part = node + 1;
  for (unsigned i = 0; i < node->arity; i++, part = next_sibling (part))
    if (!bind (part, child (x, i), bound))
      return false;
  return true;
}

/* Whether PATTERN computes X, under the present options.  */
bool
matches_p (const md_pattern &pattern, rtx x, bindings *bound)
{
  mdmatch::md_context nothing_known;
  rtx result = gen_raw_REG (GET_MODE (x), LAST_VIRTUAL_REGISTER + 1);
  return bind (pattern.destination (), result, bound)
         && bind (pattern.source (), x, bound)
         && pattern.condition (bound->operands, nothing_known);
}

/* The template NODE, filled with the inputs of asm TEXT.  */
rtx
fill (const md_node *node, rtx text)
{
  if (node->kind == mdmatch::MD_OPERAND)
    return node->number <= ASM_OPERANDS_INPUT_LENGTH (text)
               ? ASM_OPERANDS_INPUT (text, node->number - 1)
               : pc_rtx;
  rtx x = rtx_alloc (node->code);
  PUT_MODE (x, node->mode);
  if (node->code == PARALLEL)
    XVEC (x, 0) = rtvec_alloc (node->arity);
  const md_node *part = node + 1;
  for (unsigned i = 0; i < node->arity; i++, part = next_sibling (part))
    child (x, i) = fill (part, text);
  return x;
}

/* GCC takes an asm to be free of traps, and may move it past a call or above a
   branch.  There is none above the first block, and nothing leaves the head of
   a loop.  */
bool
may_become_asm_p (rtx_insn *insn)
{
  if ((!flag_trapping_math && !flag_rounding_math)
      || asm_noperands (PATTERN (insn)) >= 0)
    return true;
  basic_block bb = BLOCK_FOR_INSN (insn);
  return !mdmatch::asm_may_cross_call_p ()
         && (bb == single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun))
             || find_edge (bb, bb));
}

} // namespace

/* The address of the text tells our asms from the user's.  Patterns may share a
   text, and any of them that applies will do.  */
rtx
meaning_of (rtx source)
{
  if (GET_CODE (source) != ASM_OPERANDS || !FLOAT_MODE_P (GET_MODE (source)))
    return source;
  for (const md_pattern *pattern : usable_patterns ())
    if (pattern->assembly == ASM_OPERANDS_TEMPLATE (source)
        && pattern->destination ()->mode == GET_MODE (source))
      {
        bindings bound;
        rtx meaning = fill (pattern->source (), source);
        if (matches_p (*pattern, meaning, &bound))
          return meaning;
      }
  return source;
}

rtx
md_insn_for (rtx_insn *insn, rtx form)
{
  if (!FLOAT_MODE_P (GET_MODE (form)) || !REG_P (SET_DEST (single_set (insn)))
      || !may_become_asm_p (insn))
    return NULL_RTX;
  for (const md_pattern *pattern : usable_patterns ())
    if (pattern->source ()->code == GET_CODE (form)
        && pattern->destination ()->mode == GET_MODE (form))
      {
        bindings bound;
        if (matches_p (*pattern, form, &bound))
          return mdmatch::make_asm (*pattern, bound.operands,
                                    bound.constraints);
      }
  return NULL_RTX;
}

} // namespace fnegfold

#else

namespace fnegfold
{

rtx
meaning_of (rtx source)
{
  return source;
}

rtx
md_insn_for (rtx_insn *, rtx)
{
  return NULL_RTX;
}

} // namespace fnegfold

#endif
