/* The stage before scheduling.  GCC takes a structure of vectors apart early,
   and puts it together again for each insn that needs it whole:

       t1.val[0] = a;  t1.val[1] = b;  st2 (p, t1, 0);
       t2.val[0] = a;  t2.val[1] = b;  st2 (q, t2, 1);

   The second store can take t1, and t2 is then dead.

   Legality.  Values are numbered along a block.  A plain copy passes its number
   on, and any other write makes a new one.  An operand is replaced only by a
   structure whose parts have the same numbers at that insn.  */

#include "passes/common/pseudo.h"
#include "passes/vcoalesce/named.h"
#include "passes/vcoalesce/parts.h"
#include "passes/vcoalesce/stages.h"
#include "plugin/report.h"

#if OPFUSE_AARCH64

namespace
{

/* How many of a block's latest structures an operand is compared with.  */
const unsigned MAX_CANDIDATES = 16;

/* The lowest WIDTH bytes of a register are those of value NUMBER.  */
struct value
{
  unsigned number, width;
};

/* Insns that follow each other without a call.  */
class stretch
{
public:
  /* Returns whether INSN has changed.  */
  bool share_operands (rtx_insn *);
  void note_results (rtx_insn *);

private:
  static unsigned
  key (rtx reg, unsigned index)
  {
    return REGNO (reg) * MAX_PARTS + index;
  }
  value value_of (rtx reg, unsigned index);
  bool equal_p (rtx, rtx);
  rtx first_equal (rtx);

  hash_map<int_hash<unsigned, 0, 1>, value> m_values;
  unsigned m_count = 0;
  auto_vec<rtx, MAX_CANDIDATES> m_candidates;
};

value
stretch::value_of (rtx reg, unsigned index)
{
  bool is_known;
  value &it = m_values.get_or_insert (key (reg, index), &is_known);
  if (!is_known)
    it = { m_count++, UNITS_PER_VREG };
  return it;
}

bool
stretch::equal_p (rtx a, rtx b)
{
  layout shape = layout_of (GET_MODE (a)), other = layout_of (GET_MODE (b));
  if (shape.parts != other.parts || shape.width != other.width)
    return false;
  for (unsigned i = 0; i < shape.parts; i++)
    if (value_of (a, i).number != value_of (b, i).number)
      return false;
  return true;
}

rtx
stretch::first_equal (rtx structure)
{
  for (rtx candidate : m_candidates)
    if (equal_p (candidate, structure))
      return candidate;
  if (m_candidates.length () == MAX_CANDIDATES)
    m_candidates.ordered_remove (0);
  m_candidates.quick_push (structure);
  return structure;
}

bool
stretch::share_operands (rtx_insn *insn)
{
  if (!NONJUMP_INSN_P (insn) || recog_memoized (insn) < 0)
    return false;
  df_ref use;
  FOR_EACH_INSN_USE (use, insn)
    {
      rtx reg = DF_REF_REAL_REG (use), operand = DF_REF_REG (use);
      if (!reads_structure_p (use))
        continue;
      rtx first = first_equal (reg);
      if (first != reg)
        if (rtx same
            = lowpart_subreg (GET_MODE (operand), first, GET_MODE (first)))
          validate_change (insn, DF_REF_LOC (use), same, true);
    }
  if (num_validated_changes () && verify_changes (0)
      && claim_rewrite (user_location (insn),
                        "a structure of vectors is not built again"))
    {
      confirm_change_group ();
      return true;
    }
  cancel_changes (0);
  return false;
}

void
stretch::note_results (rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  parts to, from;
  if (GET_CODE (set) == SET && fills_parts_p (SET_DEST (set)))
    {
      to = parts_of (SET_DEST (set));
      from = parts_of (SET_SRC (set));
    }
  value values[MAX_PARTS] = {};
  for (unsigned i = 0; i < to.count && from.count == to.count; i++)
    values[i] = value_of (from.reg, from.first + i);
  for (unsigned i = 0; i < to.count; i++)
    m_values.put (key (to.reg, to.first + i),
                  { values[i].width >= to.width ? values[i].number : m_count++,
                    to.width });
  if (to.count > 1 && !from.count)
    first_equal (to.reg);

  df_ref def;
  FOR_EACH_INSN_DEF (def, insn)
    {
      rtx reg = DF_REF_REAL_REG (def);
      for (unsigned i = 0; pseudo_p (reg) && reg != to.reg && i < MAX_PARTS;
           i++)
        m_values.remove (key (reg, i));
    }
}

bool
share_in_block (basic_block bb)
{
  bool changed = false;
  auto current = std::make_unique<stretch> ();
  rtx_insn *insn;
  FOR_BB_INSNS (bb, insn)
    if (CALL_P (insn))
      current = std::make_unique<stretch> ();
    else if (NONDEBUG_INSN_P (insn))
      {
        changed |= current->share_operands (insn);
        current->note_results (insn);
      }
  return changed;
}

} // namespace

unsigned
share_structures (function *fn)
{
  if (asm_names_vector_register_p () || !has_structures_p ())
    return 0;
  bool changed = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    changed |= share_in_block (bb);
  for (int i = 0; changed && i < dce_runs_for_parts (MAX_PARTS); i++)
    run_fast_dce ();
  return TODO_df_finish;
}

#endif
