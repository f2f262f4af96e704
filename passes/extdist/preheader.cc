/* Computing values ahead of a loop, out of the reach of GCC's beliefs.

   Later passes must not decide a loop's test by their ranges, so until they are
   over it reads its values through asms.  And an expression may come from a
   statement that the loop never reaches, so its arithmetic is made to wrap.  */

#include "passes/extdist/preheader.h"
#include "passes/common/opaque-copy.h"
#include "passes/extdist/stages.h"

namespace
{

const char HIDING_TEXT[] = ASM_COMMENT_START " opfuse hides a range";

/* A callback of walk_tree, which puts opaque copies in the place of names.  */
tree
hide_name (tree *operand, int *, void *data)
{
  loop_plan &plan = *static_cast<loop_plan *> (data);
  if (TREE_CODE (*operand) != SSA_NAME || POINTER_TYPE_P (TREE_TYPE (*operand)))
    return NULL_TREE;
  tree &copy = plan.hidden.get_or_insert (*operand);
  if (!copy)
    {
      copy = make_ssa_name (TREE_TYPE (*operand));
      gasm *barrier = build_opaque_copy (copy, *operand, HIDING_TEXT);
      suppress_warning (barrier, OPT_Wuninitialized);
      gsi_insert_on_edge_immediate (loop_preheader_edge (plan.loop), barrier);
    }
  *operand = copy;
  return NULL_TREE;
}

} // namespace

tree
compute_before (loop_plan &plan, tree expr)
{
  expr = unshare_expr (expr);
  walk_tree (&expr, hide_name, &plan, nullptr);
  gimple_seq code = nullptr, defined = nullptr;
  tree value = force_gimple_operand (expr, &code, true, NULL_TREE);
  for (auto gsi = gsi_start (code); !gsi_end_p (gsi);)
    {
      gimple *stmt = gsi_stmt (gsi);
      gsi_remove (&gsi, false);
      suppress_warning (stmt, OPT_Wuninitialized);
      tree type = TREE_TYPE (gimple_get_lhs (stmt));
      if (is_gimple_assign (stmt) && INTEGRAL_TYPE_P (type)
          && TYPE_OVERFLOW_UNDEFINED (type)
          && arith_code_with_undefined_signed_overflow (
              gimple_assign_rhs_code (stmt)))
        gimple_seq_add_seq (&defined, rewrite_to_defined_unconditional (stmt));
      else
        gimple_seq_add_stmt (&defined, stmt);
    }
  if (defined)
    gsi_insert_seq_on_edge_immediate (loop_preheader_edge (plan.loop), defined);
  return value;
}

/* An asm would cost a register move.  */
unsigned
unhide_names (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      {
        gasm *barrier = dyn_cast<gasm *> (gsi_stmt (gsi));
        if (!barrier || strcmp (gimple_asm_string (barrier), HIDING_TEXT) != 0)
          continue;
        gassign *copy = gimple_build_assign (
            TREE_VALUE (gimple_asm_output_op (barrier, 0)),
            TREE_VALUE (gimple_asm_input_op (barrier, 0)));
        gsi_replace (&gsi, copy, false);
      }
  return 0;
}
