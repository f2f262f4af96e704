/* fnegfold: removes floating-point negations by choosing, over the whole
   function, the sign in which each value is held.

     for (i = 0; i < n; i++)            t = -pivot;
       a[i] = -a[i] / pivot;     =>     for (i = 0; i < n; i++)
                                          a[i] = a[i] / t;

   Most operations can absorb a negation or hand it on, but the place where it
   vanishes may be many steps away, and a step helps one reader of a value only
   by troubling the others.  So the pass does not push negations around one by
   one; it solves for all signs at once:

   1. Find the values, and join those that meet in a register into webs
      (graph.cc).
   2. Take T = -X to say that T is X in the other sign (aliases.cc), also
      where GCC has spread it over the arms of a branch (phis.cc) or the source
      inverts the sign bit (flips.cc).
   3. Find the webs in which nobody sees the sign of a zero (zeros.cc), and
      those in which a NaN must keep its own (nans.cc).
   4. For each instruction and each mix of signs, write the equal expressions
      (identities.c, forms.cc) and ask recog for one of them (variants.cc).
   5. For each connected group of instructions, find the cheapest signs
      (plan.cc, solver.c), and commit them if that is a gain (rewrite.cc).

   The result is correct by induction over any run: each register holds its old
   value in the sign of its web, and each twin the opposite, because every
   instruction is replaced by one that an identity proves equal for the signs
   which it reads and writes.  A zero may have the other sign only where step 3
   shows that it changes nothing, or the flags say so.

   Arithmetic is neither regrouped nor fused, and no branch is added.  Negations
   that no choice of signs can remove stay: between a load and a store, or in
   one arm of a select.  */

#include "passes/common/dead-insns.h"
#include "passes/fnegfold/phis.h"
#include "passes/fnegfold/remarks.h"
#include "passes/fnegfold/rewrite.h"
#include "passes/fnegfold/target/target.h"
#include "passes/fnegfold/twins.h"
#include "plugin/report.h"

namespace fnegfold
{
namespace
{

/* Bounds the garbage that trying forms leaves in one function.  */
const unsigned MAX_EFFORT = 100000;

/* The graph has an entry for each register in each block where it is live.
   There may be this many for each instruction, beyond a fixed allowance.  */
const unsigned LIVE_ENTRIES_PER_INSN = 16, FREE_LIVE_ENTRIES = 20000;

/* A test that saves building the graph for most functions.  */
bool
may_negate_p (rtx_insn *insn)
{
  if (match_flip (insn))
    return true;
  rtx set = NONJUMP_INSN_P (insn) ? single_set (insn) : NULL_RTX;
  if (!set || !FLOAT_MODE_P (GET_MODE (SET_SRC (set))))
    return false;
  rtx source = SET_SRC (set);
  if (GET_CODE (source) == UNSPEC)
    for (const spelling_family &family : target_spellings ())
      if (family.members[0].op == FNEG_NEGATE
          && family.members[0].unspec == XINT (source, 1))
        return true;
  return GET_CODE (source) == NEG;
}

/* The work of trying NODE's forms, where a single operation is 1.  It grows
   with about the square of their number, and x86's vhaddps has 31.  */
unsigned
effort (const graph &g, const node &node)
{
  unsigned count = 0;
  subrtx_var_iterator::array_type array;
  FOR_EACH_SUBRTX_VAR (iter, array, node.source (), NONCONST)
    {
      operation operation;
      count += *iter && read_operation (g.views, *iter, &operation);
    }
  return MAX (count * count, 1);
}

/* The nodes that are not fixed, sorted into groups that share no web.  */
struct grouping
{
  auto_vec<unsigned> nodes;
  /* For each node of the graph, a number that it shares with its group.  */
  auto_vec<unsigned> group_of;

  explicit grouping (const graph &);
};

grouping::grouping (const graph &g)
{
  auto_vec<unsigned> parents;
  for (const value &value : g.values)
    parents.safe_push (value.web);
  auto find = [&] (unsigned index) {
    return find_representative (
        index, [&] (unsigned i) -> unsigned & { return parents[i]; });
  };
  auto any_value = [&] (const node &node) {
    return node.result != NONE ? node.result : g.operand_of (node, 0).value;
  };

  for (unsigned index = 0; index < g.nodes.length (); index++)
    {
      const node &node = g.nodes[index];
      if (node.role == FIXED)
        continue;
      nodes.safe_push (index);
      unsigned group = find (any_value (node));
      for (unsigned i = 0; i < node.operand_count; i++)
        parents[find (g.operand_of (node, i).value)] = group;
    }
  for (const node &node : g.nodes)
    group_of.safe_push (find (any_value (node)));
  std::stable_sort (nodes.begin (), nodes.end (), [&] (unsigned a, unsigned b) {
    return group_of[a] < group_of[b];
  });
}

struct folder
{
  const graph &g;
  const variant_finder variants;
  const place_finder places;
  rewriter rewrites;
  uint64_t spent_effort = 0;
  bool limit_reported = false;

  explicit folder (const graph &g)
      : g (g), variants (g), places (g), rewrites (g, variants)
  {
  }

  bool afford (array_slice<const unsigned> group);
  bool fold_group (array_slice<const unsigned> group);
};

/* Charges the effort of planning GROUP, unless that would exceed the limit.  */
bool
folder::afford (array_slice<const unsigned> group)
{
  uint64_t total = spent_effort;
  for (unsigned index : group)
    total += effort (g, g.nodes[index]);
  if (total > MAX_EFFORT)
    return false;
  spent_effort = total;
  return true;
}

bool
folder::fold_group (array_slice<const unsigned> group)
{
  auto negation_p
      = [&] (unsigned index) { return g.negation_p (g.nodes[index]); };
  unsigned negations = std::count_if (group.begin (), group.end (), negation_p);
  if (negations == 0)
    return false;
  rtx_insn *first
      = g.nodes[*std::find_if (group.begin (), group.end (), negation_p)].insn;
  if (!afford (group))
    {
      if (!limit_reported)
        report_refusal (user_location (first),
                        "too many operations depend on signs; the limit is %u "
                        "in a function",
                        MAX_EFFORT);
      limit_reported = true;
      return false;
    }

  plan plan;
  make_plan (g, variants, places, group, &plan);
  if (plan.frozen_bits && dumping_details_p ())
    fprintf (dump_file,
             "the next group is too dense to solve exactly: %u bits frozen\n",
             plan.frozen_bits);
  if (plan.new_cost >= plan.old_cost)
    {
      report_no_gain (g, group);
      return false;
    }

  if (!rewrites.propose (plan))
    report_refusal (user_location (first),
                    "the target rejects the new instructions");
  else if (claim_plan (g, plan, first, negations))
    {
      rewrites.commit (plan);
      return true;
    }
  rewrites.cancel (plan);
  return false;
}

void
fold_function (const graph &g)
{
  const grouping groups (g);
  folder folder (g);
  bool changed = false;
  for (unsigned first = 0, end = 0; first < groups.nodes.length (); first = end)
    {
      unsigned group = groups.group_of[groups.nodes[first]];
      while (end < groups.nodes.length ()
             && groups.group_of[groups.nodes[end]] == group)
        end++;
      changed |= folder.fold_group ({ &groups.nodes[first], end - first });
    }
  if (changed)
    folder.rewrites.finish ();
}

/* Whether every block can be reached, as dominators need.  */
bool
all_blocks_reachable_p (function *fn)
{
  find_unreachable_blocks ();
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (!(bb->flags & BB_REACHABLE))
      return false;
  return true;
}

/* Whether the graph of FN would outgrow the function.  Needs df.  */
bool
too_many_live_p (function *fn)
{
  uint64_t entries = 0, allowed = FREE_LIVE_ENTRIES;
  basic_block bb;
  rtx_insn *insn;
  FOR_EACH_BB_FN (bb, fn)
    {
      entries += bitmap_count_bits (DF_LR_IN (bb));
      FOR_BB_INSNS (bb, insn)
        allowed += NONDEBUG_INSN_P (insn) ? LIVE_ENTRIES_PER_INSN : 0;
    }
  return entries > allowed;
}

/* Why FN must be left alone, or null.  Needs df.  */
const char *
obstacle (function *fn)
{
  if (fn->calls_setjmp)
    return "the function calls setjmp, so registers cannot be followed";
  if (!all_blocks_reachable_p (fn))
    return "the function has unreachable blocks";
  if (const char *fault = faulty_pattern_in_reach ())
    return fault;
  if (too_many_live_p (fn))
    return "too many values are live across too many blocks";
  if (find_dead_code_that_may_raise (fn))
    return "GCC has left dead code, which may raise exceptions";
  return nullptr;
}

unsigned
execute (function *fn)
{
  rtx_insn *negation = get_insns ();
  while (negation && !may_negate_p (negation))
    negation = NEXT_INSN (negation);
  if (!negation)
    return 0;
  df_analyze ();
  if (const char *reason = obstacle (fn))
    {
      report_refusal (user_location (negation), "negations stay: %s", reason);
      return TODO_df_finish;
    }

  bool had_dominators = dom_info_available_p (CDI_DOMINATORS);
  calculate_dominance_info (CDI_DOMINATORS);
  auto g = std::make_unique<graph> (fn);
  if (rtx_insn *test = find_comparison_of_twins (*g))
    report_refusal (user_location (test),
                    "negations stay: GCC might drop a comparison");
  else
    {
      if (merge_opposite_phis (*g))
        g = std::make_unique<graph> (fn);
      fold_function (*g);
    }
  if (!had_dominators)
    free_dominance_info (CDI_DOMINATORS);
  return TODO_df_finish;
}

bool
suits_target ()
{
  return float_register_count () != 0;
}

/* After combine the fused instructions are known.  After the if-conversion that
   follows it, a negation that moves into an arm cannot cost a select.  The
   anchor is the pass after ce2, so that mdmatch_moves comes first.  */
const pass_stage stages[] = { { "fnegfold", RTL_PASS, PASS_POS_INSERT_BEFORE,
                                "jump_after_combine", execute } };

} // namespace
} // namespace fnegfold

extern const pass_description fnegfold_pass = {
  "fnegfold", "floating-point values held in the sign that saves negations",
  fnegfold::suits_target, fnegfold::stages, ARRAY_SIZE (fnegfold::stages)
};
