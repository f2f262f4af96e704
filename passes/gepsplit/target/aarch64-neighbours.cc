/* Pairing the neighbours that GCC's peepholes have missed.

       ldr  w4, [x2]                     ldp  w4, w9, [x2]
       madd w3, w4, w8, w3       =>      madd w3, w4, w8, w3
       ldr  w4, [x2, 4]                  madd w7, w9, w8, w7
       madd w7, w4, w8, w7

   Up to GCC 13, a pair is formed only if the scheduler can bring its halves
   together after register allocation, and one reused register prevents that.
   Later releases pair well, and have no insn of the form that is tried here.

   Legality.  A load moves up to its neighbour, or a store down to it, in one
   block.  It passes no call, nothing volatile, and no access that may conflict;
   and its base changes only by constants, which its offset makes up for.  A
   store's value stays in its register.  A load whose register is in use takes
   one that is free until the value's last use, and that no caller keeps.  So
   nothing is spilled or saved on that account.  */

#include "passes/gepsplit/stages.h"

#if OPFUSE_AARCH64

#include "passes/address/target.h"
#include "passes/common/debug-insns.h"
#include "passes/common/target/aarch64-access.h"
#include "plugin/report.h"

namespace
{

/* In insns: between two neighbours, and from a load to its last use.  */
const unsigned MAX_DISTANCE = 48;

/* A wider pair takes an in-order core no less time than its halves.  */
const HOST_WIDE_INT SIZE = 4;

/* In insns: how long a load takes on such a core.  A pair takes longer.  */
const unsigned LOAD_DELAY = 6;

/* A load into DATA, or a store from it.  */
struct move : offset_access
{
  rtx data;
  bool stores;
};

bool
read_move (rtx_insn *insn, move *result)
{
  rtx set = PATTERN (insn);
  if (!NONJUMP_INSN_P (insn) || RTX_FRAME_RELATED_P (insn)
      || GET_CODE (set) != SET)
    return false;
  result->stores = MEM_P (SET_DEST (set));
  result->data = result->stores ? SET_SRC (set) : SET_DEST (set);
  return REG_P (result->data)
         && read_access (insn, result->stores ? SET_DEST (set) : SET_SRC (set),
                         result)
         && known_eq (GET_MODE_SIZE (GET_MODE (result->mem)), SIZE);
}

/* ACCESS's memory, as it is reached while the base is HIGHER by so much.  */
rtx
memory_at (const move &access, HOST_WIDE_INT higher)
{
  return replace_equiv_address_nv (
      access.mem, plus_constant (DImode, access.base, access.offset - higher));
}

/* An asm with no text is there to keep values apart, and says so if it is to
   keep accesses in order.  */
bool
barrier_p (rtx_insn *insn)
{
  if (!NONJUMP_INSN_P (insn) || RTX_FRAME_RELATED_P (insn)
      || reg_set_p (stack_pointer_rtx, insn))
    return true;
  rtx text = extract_asm_operands (PATTERN (insn));
  return text && !*ASM_OPERANDS_TEMPLATE (text)
             ? contains_mem_rtx_p (PATTERN (insn))
             : text || volatile_refs_p (PATTERN (insn));
}

/* Whether the order matters of INSN and an access to MEM, which STORES or not
   and has its address in the registers as they are at INSN.  */
bool
conflicts_p (rtx_insn *insn, rtx mem, bool stores)
{
  subrtx_iterator::array_type parts;
  FOR_EACH_SUBRTX (it, parts, PATTERN (insn), NONCONST)
    {
      const_rtx part = *it;
      bool writes = GET_CODE (part) == SET || GET_CODE (part) == CLOBBER;
      if (writes ? contains_mem_rtx_p (XEXP (part, 0))
                       && (!MEM_P (XEXP (part, 0))
                           || output_dependence (XEXP (part, 0), mem))
                 : stores && MEM_P (part) && anti_dependence (part, mem))
        return true;
    }
  return false;
}

/* How many insns come between LOAD and its first use, up to LOAD_DELAY.  */
unsigned
slack (const move &load)
{
  unsigned count = 0;
  for (rtx_insn *insn = next_nonnote_nondebug_insn_bb (load.insn);
       count < LOAD_DELAY && insn && INSN_P (insn)
       && !reg_referenced_p (load.data, PATTERN (insn));
       insn = next_nonnote_nondebug_insn_bb (insn))
    count++;
  return count;
}

/* Whether pairing would add a wait for the EARLY load, and save none for the
   LATE one.  */
bool
delays_p (const move &early, const move &late)
{
  return !late.stores && slack (early) < LOAD_DELAY
         && slack (late) > LOAD_DELAY / 3;
}

/* One attempt, on two neighbours.  */
class pairing
{
public:
  /* The base is HIGHER by so much at LATE than at EARLY.  */
  pairing (const move &early, const move &late, HOST_WIDE_INT higher)
      : m_early (early), m_late (late), m_higher (higher)
  {
  }

  /* LIVE has the registers that are live after LATE, and is kept true.  */
  bool make (bitmap live);

private:
  bool path_is_clear_p () const;
  bool find_uses ();
  rtx spare_register (const_bitmap live) const;
  bool queue_renaming (const_bitmap live);
  void queue_pair ();

  const move &m_early, &m_late;
  HOST_WIDE_INT m_higher;
  /* Of a load that needs another register.  */
  rtx m_renamed = NULL_RTX;
  auto_vec<df_ref, 8> m_uses;
  rtx_insn *m_last_use = nullptr;
  /* Up to here, the load's old register may hold another value than before.  */
  rtx_insn *m_end = m_late.insn;
};

bool
pairing::path_is_clear_p () const
{
  const move &moving = m_late.stores ? m_early : m_late;
  HOST_WIDE_INT higher = m_late.stores ? 0 : -m_higher;
  for (rtx_insn *insn = NEXT_INSN (m_early.insn); insn != m_late.insn;
       insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      {
        if (conflicts_p (insn, memory_at (moving, higher), moving.stores)
            || (moving.stores && reg_set_p (moving.data, insn)))
          return false;
        HOST_WIDE_INT step = 0;
        if (reg_set_p (moving.base, insn) && stepped_pointer (insn, &step))
          higher += step;
      }
  return true;
}

/* Whether USE, of a loaded value, could be of any other register.  An address
   could, but the alias analysis would not know of it.  */
bool
renamable_p (df_ref use)
{
  return DF_REF_TYPE (use) == DF_REF_REG_USE && !CALL_P (DF_REF_INSN (use))
         && recog_memoized (DF_REF_INSN (use)) >= 0
         && !DF_REF_FLAGS_IS_SET (use, DF_REF_READ_WRITE | DF_REF_MW_HARDREG);
}

/* Finds all uses of what the later load gets, if they are near.  */
bool
pairing::find_uses ()
{
  unsigned number = REGNO (m_late.data), seen = 0;
  basic_block bb = BLOCK_FOR_INSN (m_late.insn);
  m_last_use = m_late.insn;
  for (rtx_insn *insn = m_late.insn; insn != BB_END (bb);)
    {
      m_end = insn = NEXT_INSN (insn);
      if (!NONDEBUG_INSN_P (insn))
        continue;
      if (CALL_P (insn) || ++seen > MAX_DISTANCE)
        return false;
      df_ref ref;
      FOR_EACH_INSN_USE (ref, insn)
        if (DF_REF_REGNO (ref) == number)
          {
            if (!renamable_p (ref))
              return false;
            m_uses.safe_push (ref);
            m_last_use = insn;
          }
      if (reg_set_p (m_late.data, insn))
        return true;
    }
  return !bitmap_bit_p (DF_LR_OUT (bb), number);
}

rtx
pairing::spare_register (const_bitmap live) const
{
  auto_bitmap taken;
  bitmap_copy (taken, live);
  for (rtx_insn *insn = m_early.insn; insn != NEXT_INSN (m_last_use);
       insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      {
        df_simulate_find_defs (insn, taken);
        df_simulate_uses (insn, taken);
      }
  bool general = GP_REGNUM_P (REGNO (m_late.data));
  for (unsigned number = general ? R0_REGNUM : V0_REGNUM;
       number <= (general ? R17_REGNUM : V31_REGNUM); number++)
    if (!bitmap_bit_p (taken, number) && !fixed_regs[number]
        && crtl->abi->clobbers_full_reg_p (number))
      return gen_rtx_REG (GET_MODE (m_late.data), number);
  return NULL_RTX;
}

/* Returns false if the later load needs another register and can have none.  */
bool
pairing::queue_renaming (const_bitmap live)
{
  rtx_insn *before = PREV_INSN (m_early.insn);
  if (m_late.stores
      || (!reg_used_between_p (m_late.data, before, m_late.insn)
          && !reg_set_between_p (m_late.data, before, m_late.insn)))
    return true;
  m_renamed = find_uses () ? spare_register (live) : NULL_RTX;
  if (!m_renamed)
    {
      report_refusal (user_location (m_late.insn),
                      "a pair would need a register that is not free");
      return false;
    }
  for (df_ref use : m_uses)
    {
      rtx *place = DF_REF_REAL_LOC (use);
      validate_change (DF_REF_INSN (use), place,
                       gen_rtx_REG (GET_MODE (*place), REGNO (m_renamed)),
                       true);
    }
  return true;
}

void
pairing::queue_pair ()
{
  rtx early = copy_rtx (PATTERN (m_early.insn));
  rtx late = copy_rtx (PATTERN (m_late.insn));
  if (m_late.stores)
    SET_DEST (early) = memory_at (m_early, m_higher);
  else
    {
      rtx &source = SET_SRC (late);
      (MEM_P (source) ? source : XEXP (source, 0))
          = memory_at (m_late, -m_higher);
      SET_DEST (late) = m_renamed ? m_renamed : m_late.data;
    }
  if (m_late.offset + m_higher < m_early.offset)
    std::swap (early, late);
  rtx_insn *insn = m_late.stores ? m_late.insn : m_early.insn;
  validate_change (insn, &PATTERN (insn),
                   gen_rtx_PARALLEL (VOIDmode, gen_rtvec (2, early, late)),
                   true);
}

bool
pairing::make (bitmap live)
{
  if (!path_is_clear_p () || !queue_renaming (live))
    return false;
  queue_pair ();
  if (!verify_changes (0)
      || !claim_rewrite (user_location (m_late.insn), "paired two %s",
                         m_late.stores ? "stores" : "loads"))
    {
      cancel_changes (0);
      return false;
    }
  confirm_change_group ();
  if (!m_late.stores)
    forget_in_debug_insns (m_late.data, m_early.insn, NEXT_INSN (m_end));
  if (m_renamed)
    {
      bitmap_clear_bit (live, REGNO (m_late.data));
      bitmap_set_bit (live, REGNO (m_renamed));
      df_set_regs_ever_live (REGNO (m_renamed), true);
    }
  delete_insn (m_late.stores ? m_early.insn : m_late.insn);
  return true;
}

/* Reads INSN as LATE, and offers its pairings with earlier neighbours until
   TAKE accepts one.  */
template <typename Taker>
bool
offer_pairings (rtx_insn *insn, move &late, Taker take)
{
  if (!NONDEBUG_INSN_P (insn) || !read_move (insn, &late))
    return false;
  HOST_WIDE_INT higher = 0;
  for (unsigned seen = 0; seen < MAX_DISTANCE; seen++)
    {
      insn = prev_nonnote_nondebug_insn_bb (insn);
      if (!insn || barrier_p (insn))
        return false;
      HOST_WIDE_INT step = 0;
      move early;
      if (reg_set_p (late.base, insn))
        {
          if (!rtx_equal_p (stepped_pointer (insn, &step), late.base))
            return false;
          higher += step;
        }
      else if (read_move (insn, &early) && early.stores == late.stores
               && rtx_equal_p (early.base, late.base)
               && abs_hwi (late.offset + higher - early.offset) == SIZE
               && !delays_p (early, late)
               && take (pairing (early, late, higher)))
        return true;
    }
  return false;
}

bool
has_neighbours_p (basic_block bb)
{
  move late;
  rtx_insn *insn;
  FOR_BB_INSNS (bb, insn)
    if (offer_pairings (insn, late, [] (const pairing &) { return true; }))
      return true;
  return false;
}

void
pair_in_block (basic_block bb)
{
  auto_bitmap live;
  bitmap_copy (live, DF_LR_OUT (bb));
  df_simulate_initialize_backwards (bb, live);
  for (rtx_insn *insn = BB_END (bb); insn != PREV_INSN (BB_HEAD (bb));)
    {
      move late;
      rtx_insn *previous = PREV_INSN (insn);
      bool paired = offer_pairings (
          insn, late, [&] (pairing &&offer) { return offer.make (live); });
      /* Of loads the later is gone, and of stores the earlier.  */
      if (!paired || late.stores)
        df_simulate_one_insn_backwards (bb, insn, live);
      insn = paired && late.stores ? PREV_INSN (insn) : previous;
    }
}

} // namespace

unsigned
pair_neighbours (function *fn)
{
  if (!target_pairs_p (SIZE) || fn->can_throw_non_call_exceptions)
    return 0;
  auto_vec<basic_block> blocks;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (has_neighbours_p (bb))
      blocks.safe_push (bb);
  if (blocks.is_empty ())
    return 0;

  df_analyze ();
  init_alias_analysis ();
  for (basic_block block : blocks)
    pair_in_block (block);
  end_alias_analysis ();
  return 0;
}

#endif
