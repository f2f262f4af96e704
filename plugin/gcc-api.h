/* GCC's headers, in the order that they need, and every difference between
   the supported releases.  Older ones get the newest spelling, so that the
   passes need no #if.  No front-end header may appear here: one library serves
   cc1, cc1plus, f951 and lto1.  */

#ifndef OPFUSE_GCC_API_H
#define OPFUSE_GCC_API_H

#define INCLUDE_ALGORITHM
#define INCLUDE_MEMORY

#include "bversion.h"
#if BUILDING_GCC_MAJOR < 12
#include <memory>
#endif

// clang-format off
#include "gcc-plugin.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "predict.h"
#include "df.h"
#include "tree-pass.h"
#include "context.h"
#include "memmodel.h"
#include "tm_p.h"
#include "ssa.h"
#include "insn-config.h"
#include "insn-codes.h"
#include "expmed.h"
#include "regs.h"
#include "emit-rtl.h"
#include "recog.h"
#include "function-abi.h"
#include "cgraph.h"
#include "diagnostic-core.h"
#include "gimple-pretty-print.h"
#include "alias.h"
#include "attribs.h"
#include "asan.h"
#include "fold-const.h"
#include "stor-layout.h"
#include "varasm.h"
#include "explow.h"
#include "expr.h"
#include "builtins.h"
#include "cfganal.h"
#include "cfgrtl.h"
#include "cfgcleanup.h"
#include "dce.h"
#include "cfgloop.h"
#include "cfgloopmanip.h"
#include "domwalk.h"
#include "internal-fn.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"
#include "tree-ssa-address.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-affine.h"
#include "tree-chrec.h"
#include "tree-scalar-evolution.h"
#include "tree-data-ref.h"
#include "rtl-iter.h"
#include "print-rtl.h"
#include "sreal.h"
#include "opts.h"
// clang-format on

#if BUILDING_GCC_MAJOR < 12
inline auto_vec<class loop *>
loops_list (function *fn, unsigned flags)
{
  auto_vec<class loop *> loops;
  class loop *loop;
  for (loop_iterator i (fn, &loop, flags); loop; loop = i.next ())
    loops.safe_push (loop);
  return loops;
}

/* One bit stands for all warnings.  */
const opt_code all_warnings = N_OPTS;

inline void
suppress_warning (gimple *stmt, opt_code)
{
  gimple_set_no_warning (stmt, true);
}

inline void
copy_warning (tree to, const_tree from)
{
  TREE_NO_WARNING (to) = TREE_NO_WARNING (from);
}
#endif

/* What an operand's predicate returns: int in GCC 11, bool since.  */
using predicate_result = decltype (register_operand (NULL_RTX, VOIDmode));

#if BUILDING_GCC_MAJOR < 16
#define rewrite_to_defined_unconditional rewrite_to_defined_overflow
#endif

/* Whether the vectorizer will take a loop that leaves iterations over.  */
inline bool
vectorizer_allows_epilogues_p ()
{
  return BUILDING_GCC_MAJOR >= 15
         || flag_vect_cost_model != VECT_COST_MODEL_VERY_CHEAP;
}

/* From GCC 13 on, DCE takes even a dead write of a register's part for a use of
   the rest.  Each run then deletes one.  */
inline int
dce_runs_for_parts (int parts)
{
  return BUILDING_GCC_MAJOR >= 13 ? parts + 1 : 1;
}

/* For a range-based loop over a block's edges; the list may be null.  */
inline array_slice<edge>
edges_of (vec<edge, va_gc> *edges)
{
  return { vec_safe_address (edges), vec_safe_length (edges) };
}

inline bool
has_loops_p (function *fn)
{
  return loops_for_fn (fn)->tree_root->inner;
}

/* Whether STMT is a call that GCC may expand into instructions.  */
inline bool
inline_call_p (gimple *stmt)
{
  if (!is_gimple_call (stmt))
    return false;
  tree callee = gimple_call_fndecl (stmt);
  return callee ? fndecl_built_in_p (callee) : gimple_call_internal_p (stmt);
}

/* Whether STMT copies or fills memory.  */
inline bool
block_call_p (gimple *stmt)
{
  return gimple_call_builtin_p (stmt, BUILT_IN_MEMCPY)
         || gimple_call_builtin_p (stmt, BUILT_IN_MEMMOVE)
         || gimple_call_builtin_p (stmt, BUILT_IN_MEMSET);
}

/* The target that the headers, and so this library, belong to.  */
#if defined GCC_AARCH64_H
#define OPFUSE_AARCH64 1
#elif defined I386_OPTS_H
#define OPFUSE_X86 1
#endif

/* Whether STMT is the product of two wide _BitInts, which older releases lack.
 */
inline bool
bitint_product_p (gimple *stmt ATTRIBUTE_UNUSED)
{
#if BUILDING_GCC_MAJOR >= 14
  return gimple_call_internal_p (stmt, IFN_MULBITINT);
#else
  return false;
#endif
}

/* From optabs.h, which needs a header that GCC 12 does not install.  */
#if BUILDING_GCC_MAJOR < 14
extern int have_insn_for (rtx_code, machine_mode);
#else
extern bool have_insn_for (rtx_code, machine_mode);
#endif
extern rtx expand_simple_unop (machine_mode, rtx_code, rtx, rtx, int);

#if OPFUSE_AARCH64 && BUILDING_GCC_MAJOR < 15
#define UNSPEC_COND_SMAX UNSPEC_COND_FMAXNM
#define UNSPEC_COND_SMIN UNSPEC_COND_FMINNM
#endif

/* The high half of the unsigned product of the DImode values A and B, as x86's
   mulx is written.  */
inline rtx
unsigned_high_part (rtx a, rtx b)
{
#if BUILDING_GCC_MAJOR >= 14
  return gen_rtx_UMUL_HIGHPART (DImode, a, b);
#else
  rtx product = gen_rtx_MULT (TImode, gen_rtx_ZERO_EXTEND (TImode, a),
                              gen_rtx_ZERO_EXTEND (TImode, b));
  return gen_rtx_TRUNCATE (DImode,
                           gen_rtx_LSHIFTRT (TImode, product, GEN_INT (64)));
#endif
}

#endif
