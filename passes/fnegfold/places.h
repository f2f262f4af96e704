/* Where a negation can be inserted, and how often it would run.  */

#ifndef OPFUSE_FNEGFOLD_PLACES_H
#define OPFUSE_FNEGFOLD_PLACES_H

#include "passes/fnegfold/core/solver.h"
#include "passes/fnegfold/graph.h"

namespace fnegfold
{

/* The weight of a block that runs once for each call.  Every block has a
   sixteenth of it more, since cold code takes space too.  */
const int ENTRY_WEIGHT = 256;

/* Before the instruction NEXT, or else at the end of BB.  Nowhere if BB is
   null.  */
struct place
{
  basic_block bb;
  rtx_insn *next;
};

struct place_finder
{
  /* Needs dominators.  */
  explicit place_finder (const graph &);

  fneg_cost
  weight (basic_block bb) const
  {
    return weights[bb->index];
  }

  /* The latest place to negate VALUE before INSN, or before BB is left.  */
  place before (rtx_insn *insn, const value &value) const;
  place at_end (basic_block bb, const value &value) const;

  /* Whether a negation can directly follow INSN.  */
  bool fits_after_p (rtx_insn *insn) const;

  /* The block that runs least among the strict dominators of BB in which VALUE
     is known, or null.  */
  basic_block coldest_dominator (basic_block bb, const value &value) const;

private:
  void find_clobber_liveness (basic_block);

  auto_vec<fneg_cost> weights;
  /* The instructions, by uid, around which the register that a negation
     clobbers is live.  */
  auto_sbitmap live_before, live_after;
};

} // namespace fnegfold

#endif
