/* Finds the sums that GCC_BUG_RADDHN may miscompile.  Whether combine finds the
   faulty form depends on the insns around it, so any rewrite in the same block
   could turn a program that happens to work into one that does not.  */

#include "passes/mdmatch/match.h"

#include "plugin/gcc-bugs.h"

#if OPFUSE_AARCH64

namespace mdmatch
{

namespace
{

const unsigned MAX_ADDITIONS = 32;

/* Whether the sum V may have a constant term that is nearer to 0 than LIMIT. */
bool
small_term_p (const value *v, unsigned HOST_WIDE_INT limit, unsigned &budget)
{
  if (rtx k = uniform_integer (v))
    return absu_hwi (INTVAL (k)) < limit;
  if (v->code != PLUS && v->code != MINUS)
    return false;
  if (budget == 0)
    return true;
  budget--;
  return small_term_p (v->operands[0], limit, budget)
         || small_term_p (v->operands[1], limit, budget);
}

} // namespace

bool
raddhn_bug_p (const value *v)
{
  if (!GCC_BUG_RADDHN || !VECTOR_MODE_P (v->mode))
    return false;
  if (v->code == VEC_CONCAT)
    return (!v->operands[0]->place && raddhn_bug_p (v->operands[0]))
           || (!v->operands[1]->place && raddhn_bug_p (v->operands[1]));
  if (v->code != TRUNCATE)
    return false;

  const value *shift = v->operands[0];
  unsigned bits = GET_MODE_UNIT_BITSIZE (v->mode), budget = MAX_ADDITIONS;
  return (shift->code == ASHIFTRT || shift->code == LSHIFTRT)
         && simple_mode_p (shift->mode)
         && uniform_integer (shift->operands[1]) == GEN_INT (bits)
         && small_term_p (shift->operands[0], HOST_WIDE_INT_1U << (bits - 1),
                          budget);
}

} // namespace mdmatch

#endif
