/* GCC 12's block vectorizer turns (x < y) + (u < v) into a sum of comparison
   masks, which are -1 for true.  The early stages make such sums, and bring
   them into one block, so they could turn a program that happens to work into
   one that does not.

   The fault needs the conversion of a truth value to be an operand of the sum
   itself.  So a copy is put between the two, which GCC removes again after
   vectorizing.  */

#include "passes/widemul/stages.h"

namespace
{

/* GCC 13 is untested on AArch64, where the fault shows.  */
const bool HAS_FAULT = BUILDING_GCC_MAJOR == 12 || BUILDING_GCC_MAJOR == 13;

bool carries_were_exposed;

bool
converts_truth_value_p (gimple *stmt)
{
  return is_gimple_assign (stmt)
         && CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (stmt))
         && TREE_CODE (TREE_TYPE (gimple_assign_rhs1 (stmt))) == BOOLEAN_TYPE;
}

} // namespace

void
set_carries_exposed (bool exposed)
{
  carries_were_exposed = exposed;
}

unsigned
shield_carries_from_slp (function *fn)
{
  if (!carries_were_exposed || !flag_tree_slp_vectorize || !HAS_FAULT)
    return 0;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (gimple_stmt_iterator it = gsi_start_bb (bb); !gsi_end_p (it);
         gsi_next (&it))
      if (converts_truth_value_p (gsi_stmt (it)))
        {
          gimple *stmt = gsi_stmt (it);
          tree number = make_ssa_name (TREE_TYPE (gimple_assign_lhs (stmt)));
          gassign *conversion = gimple_build_assign (number, NOP_EXPR,
                                                     gimple_assign_rhs1 (stmt));
          gimple_set_location (conversion, gimple_location (stmt));
          gsi_insert_before (&it, conversion, GSI_SAME_STMT);
          gimple_assign_set_rhs_from_tree (&it, number);
          update_stmt (gsi_stmt (it));
        }
  return 0;
}
