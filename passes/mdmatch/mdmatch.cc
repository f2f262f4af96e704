/* mdmatch applies the patterns of md/ in a compiler that was built without
   them.  For

     vaddq_s16 (row, vrshrq_n_s16 (residual, 6))

   GCC 12 has two insns and no pattern for the pair.  md/ has one, and mdmatch
   turns "srshr; add" into "srsra".

   A round has four phases:

   1. Build a graph of the function's values (graph.cc, values.cc).
   2. Going backwards, so that the largest match wins, find all matches at each
      insn that is still needed (match.cc, sums.cc).
   3. Keep the match that gains most (survey.cc, cost.cc).  One that only breaks
      even is kept if it helps to remove a shared value, such as a broadcast.
   4. Replace the roots (emit.cc), and delete what is dead.

   What one round makes, the next may match.  At the end, results are kept from
   combine where it would make an accumulation that the cost rule refuses.

   Each pattern carries its own identity.  The pass adds only that the operands
   are read at the root, where they must still be in their registers, and that
   no arithmetic is moved across a call or out of its block.

   Substituting and simplifying as combine does was rejected: it stops at four
   insns, at a shared value and at the edge of a block.  The pass runs just
   before combine, which merges its results further.

   A second stage, after combine and if-conversion, removes the moves of halves
   and lanes that are left.  See moves/moves.cc.  */

#include "passes/mdmatch/match.h"

#include "passes/mdmatch/loads.h"
#include "passes/mdmatch/moves/moves.h"
#include "passes/mdmatch/remarks.h"
#include "plugin/pass.h"
#include "plugin/report.h"

#if OPFUSE_AARCH64

namespace mdmatch
{

namespace
{

/* Keeps the best of the matches at one root, and the best that is refused.  */
struct chooser final : match_receiver
{
  chooser (graph &g, definition *root, remarks &say)
      : m_graph (g), m_root (root), m_say (say)
  {
  }

  bool
  found (const match &m) override
  {
    verdict v = assess (m_graph, m);
    candidate &slot = v.objection ? refused : best;
    if (slot.m.pattern && rank (m, v) <= rank (slot.m, slot.v))
      return false;
    slot = { m, v, {}, {} };
    return true;
  }

  void
  limit_reached (limit which) override
  {
    m_say.limit_reached (which, user_location (m_root->insn));
  }

  candidate best = {}, refused = {};

private:
  static int
  rank (const match &m, const verdict &v)
  {
    return 2 * v.gain + !m.regrouped;
  }

  graph &m_graph;
  definition *m_root;
  remarks &m_say;
};

bool
possible_root_p (const definition *def)
{
  return def->source && def->near_simd && def->source->arity
         && (def->uses || def->pinned) && !move_p (def);
}

/* Whether C's gain still stands, now that all matches are chosen.  */
bool
pays_p (const candidate &c)
{
  for (const binding &b : c.m.operands)
    if (b.load () && !replaces_all_p (b.load ()))
      return false;
  bool pays = c.v.gain > 0;
  for (unsigned i = 0; i < c.v.shared_count; i++)
    pays |= c.v.shared[i]->uses == 0;
  return pays;
}

/* The rounds over one function.  */
class rewriter
{
public:
  /* Returns whether another round may find more.  Only the FIRST explains why
     it chooses no match, and plans loads: if a plan falls through, the next
     round can still use the matches that it displaced.  */
  bool run_round (function *, bool first);

  remarks say;

private:
  void choose (graph &, bool first, vec<candidate *> &chosen);
  void prevent_bad_merges (graph &);

  /* New insns in place of one that combine would not have merged.  */
  auto_bitmap m_unmerged;
};

void
rewriter::choose (graph &g, bool first, vec<candidate *> &chosen)
{
  for (unsigned i = g.definitions.length (); i--;)
    {
      definition *root = g.definitions[i];
      if (!possible_root_p (root))
        continue;
      chooser c (g, root, say);
      find_matches (g, root, c);
      if (c.best.m.pattern)
        {
          assume (g, c.best);
          if (c.best.m.moves_lanes)
            c.best.lane_mentions = find_lane_mentions (g, root->reg);
          chosen.safe_push (new (g.allocate<candidate> ()) candidate (c.best));
        }
      else if (first && c.refused.v.needless)
        say.needless (c.refused.m);
      else if (first && c.refused.m.pattern)
        say.refusal (c.refused.m, c.refused.v.objection);
    }
}

/* Combine merges an insn only into the first use of its result.  A USE takes
   that place, and makes no code.  */
void
rewriter::prevent_bad_merges (graph &g)
{
  for (const definition *sum : g.definitions)
    for (unsigned i = 0; i < sum->input_count; i++)
      {
        const definition *term = sum->inputs[i];
        if (term->insn && bitmap_bit_p (m_unmerged, INSN_UID (term->insn))
            && bad_merge_p (g, term, sum))
          {
            emit_insn_after (gen_rtx_USE (VOIDmode, term->reg), term->insn);
            say.kept_apart (term->insn, sum->insn);
          }
      }
}

bool
rewriter::run_round (function *fn, bool first)
{
  graph g (fn, first);
  auto_vec<candidate *> chosen;
  choose (g, first, chosen);

  bool again = first && !chosen.is_empty ();
  auto_vec<loaded_constant> constants;
  while (!chosen.is_empty ())
    {
      const candidate *c = chosen.pop ();
      if (!pays_p (*c))
        {
          if (first)
            say.refusal (c->m, "what it would replace has other uses");
        }
      else if (rtx_insn *last = commit (*c, constants, say))
        {
          again = true;
          if (!c->m.root->folded)
            bitmap_set_bit (m_unmerged, INSN_UID (last));
        }
    }
  if (!again)
    prevent_bad_merges (g);
  return again;
}

bool
only_copies_p (rtx set)
{
  rtx from = SET_SRC (set), to = SET_DEST (set);
  return (REG_P (from) || MEM_P (from) || CONSTANT_P (from))
         && (REG_P (to) || MEM_P (to));
}

/* Spares the analysis to integer code, whose vectors only copy memory.  */
bool
computes_in_simd_registers_p ()
{
  subrtx_iterator::array_type parts;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    {
      if (!NONJUMP_INSN_P (insn))
        continue;
      rtx body = PATTERN (insn);
      if (GET_CODE (body) == SET)
        {
          /* In GCC 12, 64x1 vectors have an integer mode.  */
          rtx source = SET_SRC (body);
          if (GET_CODE (source) == UNSPEC
              || (REG_P (source) && FP_REGNUM_P (REGNO (source))))
            return true;
          if (only_copies_p (body))
            continue;
        }
      FOR_EACH_SUBRTX (it, parts, body, NONCONST)
        if (*it
            && (VECTOR_MODE_P (GET_MODE (*it))
                || SCALAR_FLOAT_MODE_P (GET_MODE (*it))))
          return true;
    }
  return false;
}

/* Calls RUN_ROUND, with whether it is the first, until it returns false.  */
template <typename Round>
unsigned
run_rounds (function *fn, remarks &say, Round run_round)
{
  if (!computes_in_simd_registers_p ())
    return 0;

  df_analyze ();
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  calculate_dominance_info (CDI_DOMINATORS);
  unsigned round = 0;
  for (; round < MAX_ROUNDS && run_round (round == 0); round++)
    {
      /* The notes of where registers die are out of date too.  */
      df_note_add_problem ();
      df_analyze ();
      run_fast_dce ();
    }
  if (round == MAX_ROUNDS)
    say.limit_reached (ROUND_LIMIT,
                       dump_user_location_t::from_function_decl (fn->decl));
  free_dominance_info (CDI_POST_DOMINATORS);
  free_dominance_info (CDI_DOMINATORS);
  loop_optimizer_finalize ();
  return TODO_df_finish;
}

unsigned
apply_patterns (function *fn)
{
  rewriter r;
  return run_rounds (fn, r.say,
                     [&] (bool first) { return r.run_round (fn, first); });
}

/* The bytes of a register are numbered as on a little-endian target.  */
unsigned
remove_moves (function *fn)
{
  if (BYTES_BIG_ENDIAN || !TARGET_SIMD)
    return 0;
  remarks say;
  return run_rounds (fn, say,
                     [&] (bool) { return moves::run_round (fn, say); });
}

} // namespace
} // namespace mdmatch

#endif

namespace
{

bool
suits_target ()
{
#if OPFUSE_AARCH64
  return TARGET_FLOAT;
#else
  return false;
#endif
}

/* Moves go after the last if-conversion that makes selects.  To that, one lane
   costs more than another, so reading a different one could leave a branch.  */
const pass_stage stages[] = {
  { "mdmatch_patterns", RTL_PASS, PASS_POS_INSERT_BEFORE, "combine",
    ON_AARCH64 (mdmatch::apply_patterns) },
  { "mdmatch_moves", RTL_PASS, PASS_POS_INSERT_AFTER, "ce2",
    ON_AARCH64 (mdmatch::remove_moves) },
};

} // namespace

extern const pass_description mdmatch_pass
    = { "mdmatch", "fused AArch64 instructions from the patterns in md/",
        suits_target, stages, ARRAY_SIZE (stages) };
