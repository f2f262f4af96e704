/* The floating-point instructions that md/ adds to the compiler.  mdmatch emits
   them as asms; here they are read and written like any other.  Otherwise each
   would fix the signs around it, and half precision would have no fnmul to
   absorb a negation.  */

#include "passes/fnegfold/target/target.h"

#if OPFUSE_AARCH64

#include "md/runtime/md.h"

namespace fnegfold
{
namespace
{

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
    return node.kind == MD_OPERAND
           || (node.kind == MD_OPERATION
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
    for (const md_pattern *const *next = md_patterns; *next; next++)
      if (usable_p (**next))
        found.safe_push (*next);
    return found;
  }();
  return usable;
}

bool
bind (const md_node *node, rtx x, rtx *operands)
{
  if (node->kind == MD_OPERAND)
    {
      operands[node->number] = x;
      return !node->predicate || node->predicate (x, node->mode);
    }
  if (GET_CODE (x) != node->code || child_count (x) != node->arity
      || (node->mode != VOIDmode && GET_MODE (x) != node->mode))
    return false;
  const md_node *part = node + 1;
  for (unsigned i = 0; i < node->arity; i++, part = next_sibling (part))
    if (!bind (part, child (x, i), operands))
      return false;
  return true;
}

/* Whether PATTERN computes X, under the present options.  */
bool
matches_p (const md_pattern &pattern, rtx x, rtx *operands)
{
  md_context nothing_known;
  return bind (pattern.destination (), stand_in (GET_MODE (x)), operands)
         && bind (pattern.source (), x, operands)
         && pattern.condition (operands, nothing_known);
}

/* PATTERN's source, filled with the inputs of asm TEXT.  */
rtx
fill (const md_pattern &pattern, rtx text)
{
  rtx operands[MD_MAX_OPERANDS] = {};
  for (int i = 1; i < MD_MAX_OPERANDS; i++)
    operands[i] = i <= ASM_OPERANDS_INPUT_LENGTH (text)
                      ? ASM_OPERANDS_INPUT (text, i - 1)
                      : pc_rtx;
  return md_instantiate (pattern.source (), operands);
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
  return !asm_may_cross_call_p ()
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
        rtx operands[MD_MAX_OPERANDS] = {};
        rtx meaning = fill (*pattern, source);
        if (matches_p (*pattern, meaning, operands))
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
        rtx operands[MD_MAX_OPERANDS] = {};
        if (matches_p (*pattern, form, operands))
          return md_make_asm (*pattern, operands);
      }
  return NULL_RTX;
}

} // namespace fnegfold

#endif
