/* The last GIMPLE stage: plan each block, and commit the plans that gain.  */

#include "passes/widemul/block.h"
#include "passes/widemul/emitter.h"
#include "passes/widemul/handover.h"
#include "passes/widemul/stages.h"
#include "plugin/report.h"

namespace
{

const unsigned MAX_STATEMENTS = 100000;

void
dump_register (const limb_block &block, const wm_plan &plan, int reg)
{
  const wm_register &it = plan.registers.at[reg];
  if (it.origin == WM_FROM_CONSTANT)
    fprintf (dump_file, "%#" PRIx64, it.constant);
  else if (it.origin == WM_FROM_STEP)
    fprintf (dump_file, "r%d", reg);
  else
    {
      print_generic_expr (dump_file, block.values[it.statement]);
      fputs (it.limb ? ".high" : "", dump_file);
    }
}

void
dump_step (const limb_block &block, const wm_plan &plan, const wm_step &step)
{
  /* In the order of wm_action.  The digits stand for the operands.  */
  static const char *const formats[]
      = { "2:1", "1 * 2", "1 + 2", "1 - 2", "flag", "1", "1", "flag ? 1 : 2" };
  fputs ("    ", dump_file);
  bool output_p = step.action == WM_STEP_OUTPUT;
  if (output_p)
    print_generic_expr (dump_file, block.values[step.statement]);
  if (step.sets_flag)
    fputs (step.result ? "flag:" : "flag", dump_file);
  if (step.action == WM_STEP_MULTIPLY)
    fprintf (dump_file, step.high ? "r%d:" : "_:", step.high);
  if (step.result || step.high)
    fprintf (dump_file, step.result ? "r%d" : "_", step.result);
  fputs (" = ", dump_file);
  for (const char *c = output_p && !step.b ? "1" : formats[step.action]; *c;
       c++)
    if (ISDIGIT (*c))
      dump_register (block, plan, *c == '1' ? step.a : step.b);
    else
      fputc (*c, dump_file);
  if (step.reads_flag
      && (step.action == WM_STEP_ADD || step.action == WM_STEP_SUBTRACT))
    fputs (step.action == WM_STEP_ADD ? " + flag" : " - flag", dump_file);
  fputc ('\n', dump_file);
}

void
dump_plan (const limb_block &block, const wm_plan &plan)
{
  fprintf (dump_file, "  Statements of block %d:\n", block.bb->index);
  for (unsigned i = 0; i < block.statements.length (); i++)
    if (plan.replaces[i])
      {
        fputs ("    ", dump_file);
        print_gimple_stmt (dump_file, block.code[block.statements[i].position],
                           0);
      }
  fputs ("  Plan:\n", dump_file);
  for (int i = 0; i < plan.steps.count; i++)
    dump_step (block, plan, plan.steps.at[i]);
}

/* An overflow call is removed with its parts, so none of those may stay.  */
bool
replaces_whole_calls_p (const limb_block &block, const wm_plan &plan)
{
  for (unsigned i = 0; i < block.statements.length (); i++)
    {
      const wm_statement &it = block.statements[i];
      if (!plan.replaces[i] && it.opcode != WM_OPAQUE
          && it.opcode != WM_CONSTANT
          && overflow_call (block.code[it.position]))
        return false;
    }
  return true;
}

/* Comparisons alone are too common to be worth a remark when nothing comes of
   them.  */
bool
accept_plan (const limb_block &block, const wm_plan &plan, bool planned)
{
  gimple *place = block.first_wide ? block.first_wide : block.code[block.start];
  bool gains = planned && wm_plan_gains (&plan);
  if (!gains && !block.first_wide)
    return false;
  if (planned && dumping_details_p ())
    dump_plan (block, plan);
  if (gains)
    return claim_rewrite (place,
                          "carry chains: about %d instructions instead of %d",
                          plan.cost, plan.source_cost);
  if (planned)
    report_refusal (place,
                    "carry chains would gain too little: about %d instructions "
                    "instead of %d",
                    plan.cost, plan.source_cost);
  else
    report_refusal (place, "the carries are too tangled to plan");
  return false;
}

bool
rewrite_block (basic_block bb, const wm_target &target)
{
  limb_block block;
  block.bb = bb;
  if (!transcribe_block (&block, target))
    return false;
  if (block.statements.length () > MAX_STATEMENTS)
    {
      report_refusal (block.code[block.start],
                      "the block has over %u statements of limb arithmetic",
                      MAX_STATEMENTS);
      return false;
    }

  wm_source source
      = { block.statements.address (), int (block.statements.length ()),
          block.disturbs_flags.address (), int (block.code.length ()) };
  wm_plan plan;
  bool planned = wm_make_plan (&source, &target, &plan)
                 && replaces_whole_calls_p (block, plan);
  bool accepted = accept_plan (block, plan, planned);
  if (accepted)
    commit_plan (&block, plan);
  else
    wm_plan_release (&plan);
  return accepted;
}

} // namespace

unsigned
plan_chains (function *fn)
{
  forget_plans ();
  wm_target target;
  target_emitter ()->describe (&target);
  bool changed = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
  changed |= rewrite_block (bb, target);
  if (!changed)
    return 0;
  mark_virtual_operands_for_renaming (fn);
  return TODO_update_ssa_only_virtuals;
}
