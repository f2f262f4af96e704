/* Where a negation can be inserted, and how often it would run.  */

#include "passes/fnegfold/places.h"

#include "passes/fnegfold/target/target.h"

namespace fnegfold
{
namespace
{

const int MAX_FREQUENCY = 1 << 16;

/* Bounds the searches back through instructions and up through dominators.  */
const unsigned MAX_STEPS = 32;

const place NOWHERE = { nullptr, nullptr };

fneg_cost
block_weight (function *fn, basic_block bb)
{
  if (optimize_function_for_size_p (fn))
    return ENTRY_WEIGHT;
  sreal frequency
      = bb->count.to_sreal_scale (ENTRY_BLOCK_PTR_FOR_FN (fn)->count);
  return (MIN (frequency, sreal (MAX_FREQUENCY)) * ENTRY_WEIGHT).to_int ()
         + ENTRY_WEIGHT / 16;
}

/* The instruction before INSN in its block, debug instructions aside.  */
rtx_insn *
previous_in_block (rtx_insn *insn)
{
  for (basic_block bb = BLOCK_FOR_INSN (insn); insn != BB_HEAD (bb);)
    {
      insn = PREV_INSN (insn);
      if (NONDEBUG_INSN_P (insn))
        return insn;
    }
  return nullptr;
}

/* Whether INSN is in SET.  One that an earlier rewrite added counts as if it
   were, since its surroundings are not known.  */
bool
maybe_in_p (const_sbitmap set, rtx_insn *insn)
{
  if (negation_clobber () == INVALID_REGNUM)
    return false;
  return (unsigned)INSN_UID (insn) >= SBITMAP_SIZE (set)
         || bitmap_bit_p (set, INSN_UID (insn));
}

} // namespace

place_finder::place_finder (const graph &g)
    : live_before (get_max_uid ()), live_after (get_max_uid ())
{
  bitmap_clear (live_before);
  bitmap_clear (live_after);
  weights.safe_grow_cleared (last_basic_block_for_fn (g.fn), true);
  basic_block bb;
  FOR_EACH_BB_FN (bb, g.fn)
    {
      weights[bb->index] = block_weight (g.fn, bb);
      if (negation_clobber () != INVALID_REGNUM)
        find_clobber_liveness (bb);
    }
}

void
place_finder::find_clobber_liveness (basic_block bb)
{
  auto_bitmap live;
  bitmap_copy (live, DF_LR_OUT (bb));
  rtx_insn *insn;
  FOR_BB_INSNS_REVERSE (bb, insn)
    if (NONDEBUG_INSN_P (insn))
      {
        if (bitmap_bit_p (live, negation_clobber ()))
          bitmap_set_bit (live_after, INSN_UID (insn));
        df_simulate_one_insn_backwards (bb, insn, live);
        if (bitmap_bit_p (live, negation_clobber ()))
          bitmap_set_bit (live_before, INSN_UID (insn));
      }
}

place
place_finder::before (rtx_insn *insn, const value &value) const
{
  for (unsigned i = 0; i < MAX_STEPS && insn; i++)
    {
      if (!maybe_in_p (live_before, insn))
        return { BLOCK_FOR_INSN (insn), insn };
      insn = previous_in_block (insn);
      if (insn && reg_set_p (value.reg, insn))
        break;
    }
  return NOWHERE;
}

place
place_finder::at_end (basic_block bb, const value &value) const
{
  rtx_insn *last = BB_END (bb);
  if (NONDEBUG_INSN_P (last) && control_flow_insn_p (last))
    return last == value.def ? NOWHERE : before (last, value);
  bool clobber_live = negation_clobber () != INVALID_REGNUM
                      && bitmap_bit_p (DF_LR_OUT (bb), negation_clobber ());
  return clobber_live ? NOWHERE : place{ bb, nullptr };
}

bool
place_finder::fits_after_p (rtx_insn *insn) const
{
  return !maybe_in_p (live_after, insn);
}

/* Of equally cold blocks the highest is taken, where most readers can share. */
basic_block
place_finder::coldest_dominator (basic_block bb, const value &value) const
{
  basic_block coldest = nullptr;
  for (unsigned i = 0; i < MAX_STEPS && bb != value.bb; i++)
    {
      bb = get_immediate_dominator (CDI_DOMINATORS, bb);
      if (!coldest || weight (bb) <= weight (coldest))
        coldest = bb;
    }
  return coldest;
}

} // namespace fnegfold
