/* What fnegfold tells the user about a group of nodes.  */

#include "passes/fnegfold/remarks.h"

#include "plugin/report.h"

namespace fnegfold
{
namespace
{

/* What keeps the operation that feeds NEGATION from taking the sign, if the
   user can change that; else null.  */
const char *
advice (const graph &g, const node &negation)
{
  rtx negated = negated_register (g.views, negation.source ());
  operation producer;
  for (unsigned i = 0; i < negation.operand_count; i++)
    {
      const value &read = g.value_read (negation, i);
      if (!rtx_equal_p (read.reg, negated) || read.def_node == NONE)
        continue;
      const node &def = g.nodes[read.def_node];
      if (def.role == FIXED
          || !read_operation (g.views, def.source (), &producer))
        continue;

      auto passes_p = [&] (unsigned granted) {
        return fneg_next_identity (nullptr, -1, producer.op (), granted);
      };
      unsigned granted = granted_to (producer, g.result_zero_seen_p (def));
      if (passes_p (granted))
        return nullptr;
      if (passes_p (granted | FNEG_SYMMETRIC_ROUNDING))
        return "with -frounding-math, negating before rounding differs from "
               "negating after it";
      if (HONOR_SIGNED_ZEROS (negated)
          && passes_p (granted | FNEG_NO_SIGNED_ZEROS))
        return "negating the terms of a sum could give the other zero; "
               "-fno-signed-zeros might help";
    }
  return nullptr;
}

unsigned
negations_after (const graph &g, const plan &plan)
{
  unsigned count = plan.twins.length ();
  for (const step &step : plan.steps)
    count += step.negate_result + g.negation_p (g.nodes[step.node]);
  return count;
}

void
dump_set (const_rtx set)
{
  if (!set)
    fputs ("nothing", dump_file);
  else
    {
      dump_value_slim (dump_file, SET_DEST (set), 0);
      fputs (" = ", dump_file);
      dump_value_slim (dump_file, meaning_of (SET_SRC (set)), 0);
    }
}

} // namespace

void
report_no_gain (const graph &g, array_slice<const unsigned> group)
{
  rtx_insn *first = nullptr;
  for (unsigned index : group)
    if (g.negation_p (g.nodes[index]))
      {
        const node &node = g.nodes[index];
        if (const char *reason = advice (g, node))
          return report_refusal (user_location (node.insn),
                                 "the negation stays: %s", reason);
        first = first ? first : node.insn;
      }
  report_refusal (user_location (first),
                  "the negation stays: no other choice of signs is "
                  "cheaper");
}

bool
claim_plan (const graph &g, const plan &plan, rtx_insn *first,
            unsigned negations)
{
  double unit = INSN_PRICE * ENTRY_WEIGHT;
  return claim_rewrite (user_location (first),
                        "negations: %u before, %u after; their cost falls from "
                        "%.1f to %.1f instructions",
                        negations, negations_after (g, plan),
                        plan.old_cost / unit, plan.new_cost / unit);
}

void
dump_change (const rtx_insn *insn, const_rtx before, const_rtx after)
{
  if (!dumping_details_p ())
    return;
  fprintf (dump_file, "  block %d", BLOCK_FOR_INSN (insn)->index);
  if (NONDEBUG_INSN_P (insn) && INSN_HAS_LOCATION (insn))
    fprintf (dump_file, ", line %d", insn_line (insn));
  fputs (": ", dump_file);
  dump_set (before);
  fputs ("  =>  ", dump_file);
  dump_set (after);
  if (before && after && INSN_CODE (insn) >= 0)
    fprintf (dump_file, "  {%s}", get_insn_name (INSN_CODE (insn)));
  fputc ('\n', dump_file);
}

void
dump_mirroring (const rtx_insn *compare)
{
  if (dumping_details_p ())
    fprintf (dump_file,
             "  block %d: the tests of insn %d's flags are mirrored\n",
             BLOCK_FOR_INSN (compare)->index, INSN_UID (compare));
}

void
dump_addition (const rtx_insn *neighbor, const rtx_insn *sequence)
{
  for (; sequence; sequence = NEXT_INSN (sequence))
    if (const_rtx set = single_set (sequence))
      dump_change (neighbor, NULL_RTX, set);
}

} // namespace fnegfold
