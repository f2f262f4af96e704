/* A plan in the detailed dump, beside the statements that it replaces.  */

#include "passes/widemul/gimple/block.h"

namespace
{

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
      = { "2:1", "1 * 2", "1 + 2",        "1 - 2", "flag",
          "1",   "1",     "flag ? 1 : 2", "clear" };
  fputs ("    ", dump_file);
  bool output_p = step.action == WM_STEP_OUTPUT;
  if (output_p)
    print_generic_expr (dump_file, block.values[step.statement]);
  if (step.sets_flag || step.action == WM_STEP_CLEAR_FLAGS)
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
  fputs (step.lane == WM_SECOND_LANE ? " (second flag)\n" : "\n", dump_file);
}

} // namespace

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
