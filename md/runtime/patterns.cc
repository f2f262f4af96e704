/* The output of mdgen, in the environment that GCC gives the C code of a
   machine description.  */

#include "md/runtime/md.h"

#if OPFUSE_AARCH64

#define OPFUSE_PLUGIN 1
#define DONE return MD_DONE
#define FAIL return MD_FAIL

/* Every function of a pattern gets MD_CX, which its author need not name.  */
#define force_reg md_cx.in_register
#define opfuse_sum_fits_p md_cx.sum_fits_p
#define opfuse_within_p md_cx.within_p
#define opfuse_only_lane_sum_used_p md_cx.only_lane_sum_used_p

#define MD_CONTEXT md_context &md_cx ATTRIBUTE_UNUSED
#define MD_PARAMETERS rtx *operands ATTRIBUTE_UNUSED, MD_CONTEXT

/* Starts a predicate.  Its overload with GCC's signature is for templates,
   which are matched before anything is known of the operands.  */
#define MD_PREDICATE(NAME)                                                     \
  static predicate_result (NAME) (rtx, machine_mode, md_context &);            \
  ATTRIBUTE_UNUSED static predicate_result (NAME) (rtx op, machine_mode mode)  \
  {                                                                            \
    md_context md_cx;                                                          \
    return (NAME)(op, mode, md_cx);                                            \
  }                                                                            \
  static predicate_result (NAME) (                                             \
      rtx op ATTRIBUTE_UNUSED, machine_mode mode ATTRIBUTE_UNUSED, MD_CONTEXT)

static constexpr md_node
md_operation (rtx_code code, machine_mode mode, unsigned arity,
              HOST_WIDE_INT number)
{
  return { MD_OPERATION, code, mode, arity, number, nullptr, "" };
}

static constexpr md_node
md_operand (unsigned number, machine_mode mode,
            insn_operand_predicate_fn predicate, const char *constraint)
{
  return { MD_OPERAND, UNKNOWN, mode, 0, number, predicate, constraint };
}

ATTRIBUTE_UNUSED static constexpr md_node
md_operator (unsigned number, machine_mode mode,
             insn_operand_predicate_fn predicate, unsigned arity)
{
  return { MD_OPERATOR, UNKNOWN, mode, arity, number, predicate, "" };
}

static constexpr md_node
md_duplicate (unsigned number)
{
  return { MD_DUPLICATE, UNKNOWN, E_VOIDmode, 0, number, nullptr, "" };
}

#include "md-patterns.inc"

#endif
