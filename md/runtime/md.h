/* The patterns of md/, as mdgen compiles them, and what their C code may ask of
   the pass.  */

#ifndef OPFUSE_MDMATCH_MD_H
#define OPFUSE_MDMATCH_MD_H

#include "plugin/gcc-api.h"

#include "md/mdgen/mdgen.h"

namespace mdmatch
{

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
  bool (*condition) (rtx *operands);
  /* A split has one or both of these.  */
  md_outcome (*prepare) (rtx *operands);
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

/* For conditions.  The arguments are operands of the current match.  */

/* Whether X + Y is known to stay in the range of its lanes, read as SIGN.  */
bool opfuse_sum_fits_p (rtx x, rtx y, signop sign);

/* Whether all lanes of X, read as signed, are known to be from LOW to HIGH.  */
bool opfuse_within_p (rtx x, HOST_WIDE_INT low, HOST_WIDE_INT high);

/* Whether nothing but the sum of all lanes is ever taken from DESTINATION.  If
   so, the pattern may spread that sum over the lanes as it likes.  */
bool opfuse_only_lane_sum_used_p (rtx destination);

/* Stands in for force_reg in a split, to keep constants out of loops.  */
rtx shared_force_reg (machine_mode, rtx);

} // namespace mdmatch

#endif
