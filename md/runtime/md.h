/* The patterns of md/, as mdgen compiles them, and what their C code may ask of
   the pass.  */

#ifndef OPFUSE_MD_H
#define OPFUSE_MD_H

#include "plugin/gcc-api.h"

#include "md/mdgen/mdgen.h"

enum md_kind
{
  MD_OPERATION,
  MD_OPERAND,
  MD_OPERATOR,
  MD_DUPLICATE
};

/* An RTL template is an array of these, in preorder.  */
struct md_node
{
  md_kind kind;
  rtx_code code;
  machine_mode mode;
  unsigned arity;
  /* Of the operand, the unspec or the const_int, or a subreg's offset.  */
  HOST_WIDE_INT number;
  insn_operand_predicate_fn predicate;
  const char *constraint;
};

/* The node after the subtree NODE.  */
inline const md_node *
next_sibling (const md_node *node)
{
  for (unsigned pending = 1; pending; node++)
    pending = pending + node->arity - 1;
  return node;
}

/* What the C code of a pattern may ask of the pass that applies it.  The
   arguments are operands of the match.  By default nothing is known.  */
struct md_context
{
  /* Whether X + Y stays in the range of its lanes, read as SIGN.  */
  virtual bool
  sum_fits_p (rtx /*x*/, rtx /*y*/, signop /*sign*/)
  {
    return false;
  }

  /* Whether all lanes of X, read as signed, are from LOW to HIGH.  */
  virtual bool
  within_p (rtx /*x*/, HOST_WIDE_INT /*low*/, HOST_WIDE_INT /*high*/)
  {
    return false;
  }

  /* Whether nothing but the sum of all lanes is ever taken from a destination.
     If so, the pattern may spread that sum over the lanes as it likes.  */
  virtual bool
  only_lane_sum_used_p (rtx)
  {
    return false;
  }

  /* A split's force_reg, so that the pass can keep constants out of loops.  */
  virtual rtx
  in_register (machine_mode mode, rtx x)
  {
    return force_reg (mode, x);
  }
};

enum md_outcome
{
  MD_CONTINUE,
  MD_DONE,
  MD_FAIL
};

struct md_pattern
{
  const char *name;
  const md_node *set;
  bool (*condition) (rtx *operands, md_context &);
  /* A split has one or both of these.  */
  md_outcome (*prepare) (rtx *operands, md_context &);
  const md_node *replacement;
  unsigned replacement_count;
  /* A define_insn's output template; otherwise empty.  */
  const char *assembly;
  unsigned instruction_count;
  /* The tied operand reaches the result later than through an addition.  */
  bool slow_accumulator;
  /* The split calls force_reg, which may cost one more instruction.  */
  bool loads_constant;

  const md_node *
  destination () const
  {
    return set + 1;
  }

  const md_node *
  source () const
  {
    return set + 2;
  }
};

/* Ends with a null.  */
extern const md_pattern *const md_patterns[];

inline bool
md_mode_fits_p (rtx op, machine_mode mode)
{
  return mode == VOIDmode || GET_MODE (op) == VOIDmode || GET_MODE (op) == mode;
}

/* A register for predicates to look at, in place of one not yet made.  */
inline rtx
stand_in (machine_mode mode)
{
  return gen_raw_REG (mode, LAST_VIRTUAL_REGISTER + 1);
}

/* The template NODE as RTL.  OPERANDS is by number, with the result first.  */
rtx md_instantiate (const md_node *node, const rtx *operands);

/* PATTERN's source as an asm, for an instruction that the back end lacks.
   OPERANDS ends at the first null.  */
rtx md_make_asm (const md_pattern &pattern, const rtx *operands);

/* Whether GCC could move an asm of the current function past a call, which
   may set the rounding mode or read the exception flags.  */
bool asm_may_cross_call_p ();

#endif
