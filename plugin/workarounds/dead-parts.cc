/* Keeping an operation whose result is an unread part of a structure.

       t.val[0] = a + b;  ...  t.val[0] = c;  vst4 (p, t);

   Until registers are allocated, GCC sees only that t is live.  Afterwards it
   deletes the sum, and its exceptions, unless t was spilled; and any rewrite
   may save that spill.  So liveness is followed here by pieces of a pseudo, and
   a USE holds each operation that would go.  */

#include "plugin/workarounds/workarounds.h"

namespace
{

const unsigned PIECE_BYTES = 8, MAX_PIECES = 8;
/* To stop early only holds more operations.  */
const int MAX_ROUNDS = 8;

/* A range of bits in a set of live pieces.  */
struct pieces
{
  unsigned first = 0, count = 0;
  bool is_exact = false;
};

/* None unless X is a pseudo, or a part of one.  */
pieces
pieces_of (rtx x)
{
  rtx reg = SUBREG_P (x) ? SUBREG_REG (x) : x;
  if (!REG_P (reg) || HARD_REGISTER_P (reg))
    return {};
  unsigned base = REGNO (reg) * MAX_PIECES, size, offset = 0;
  if (!GET_MODE_SIZE (GET_MODE (x)).is_constant (&size)
      || (SUBREG_P (x) && !SUBREG_BYTE (x).is_constant (&offset))
      || offset + size > MAX_PIECES * PIECE_BYTES)
    return { base, MAX_PIECES, x == reg };
  return { base + offset / PIECE_BYTES, CEIL (size, PIECE_BYTES),
           x == reg || size % PIECE_BYTES == 0 };
}

bool
raises_p (rtx source)
{
  return !contains_mem_rtx_p (source) && may_trap_p (source);
}

/* Takes LIVE from after INSN to before it.  Returns whether INSN is to be
   held.  */
bool
step_back (rtx_insn *insn, bitmap live)
{
  rtx set = NONJUMP_INSN_P (insn) ? single_set (insn) : NULL_RTX;
  pieces to = set ? pieces_of (SET_DEST (set)) : pieces ();
  unsigned needed = 0;
  for (unsigned i = 0; i < to.count; i++)
    needed |= unsigned (bitmap_bit_p (live, to.first + i)) << i;
  if (to.is_exact)
    bitmap_clear_range (live, to.first, to.count);

  pieces from = to.count ? pieces_of (SET_SRC (set)) : pieces ();
  if (from.is_exact && to.is_exact && from.count == to.count)
    {
      for (unsigned i = 0; i < from.count; i++)
        if (needed >> i & 1)
          bitmap_set_bit (live, from.first + i);
      return false;
    }
  bool is_unread = to.count && !needed && !side_effects_p (PATTERN (insn));
  if (is_unread && !raises_p (SET_SRC (set)))
    return false;
  /* To GCC, a write of a part reads the rest.  */
  for (df_ref use = DF_INSN_USES (insn); use; use = DF_REF_NEXT_LOC (use))
    if (!to.count || !DF_REF_FLAGS_IS_SET (use, DF_REF_READ_WRITE))
      {
        pieces read = pieces_of (DF_REF_REG (use));
        bitmap_set_range (live, read.first, read.count);
      }
  return is_unread;
}

/* Updates LIVE_IN, which is by block.  Returns whether that grew.  */
bool
find_unread (auto_bitmap *live_in, vec<rtx_insn *> *unread)
{
  bool has_grown = false;
  basic_block bb;
  FOR_EACH_BB_REVERSE_FN (bb, cfun)
    {
      auto_bitmap live;
      for (edge e : edges_of (bb->succs))
        bitmap_ior_into (live, live_in[e->dest->index]);
      rtx_insn *insn;
      FOR_BB_INSNS_REVERSE (bb, insn)
        if (NONDEBUG_INSN_P (insn) && step_back (insn, live))
          unread->safe_push (insn);
      has_grown |= bitmap_ior_into (live_in[bb->index], live);
    }
  return has_grown;
}

bool
has_structure_p ()
{
#if OPFUSE_AARCH64
  for (int regno = FIRST_PSEUDO_REGISTER; regno < max_reg_num (); regno++)
    if (regno_reg_rtx[regno]
        && known_gt (GET_MODE_SIZE (PSEUDO_REGNO_MODE (regno)), PIECE_BYTES)
        && hard_regno_nregs (V0_REGNUM, PSEUDO_REGNO_MODE (regno)) > 1)
      return true;
#endif
  return false;
}

} // namespace

bool
hold_unread_parts ()
{
  if (!flag_trapping_math || !has_structure_p ())
    return false;
  auto live_in
      = std::make_unique<auto_bitmap[]> (last_basic_block_for_fn (cfun));
  auto_vec<rtx_insn *> unread;
  for (int round = 1;
       find_unread (live_in.get (), &unread) && round < MAX_ROUNDS; round++)
    unread.truncate (0);
  for (rtx_insn *insn : unread)
    if (!control_flow_insn_p (insn))
      emit_insn_after (
          gen_rtx_USE (VOIDmode, copy_rtx (SET_DEST (single_set (insn)))),
          insn);
  return !unread.is_empty ();
}
