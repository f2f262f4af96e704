/* Passing an argument where its parameter expects it.

     typedef int unaligned __attribute__ ((vector_size (16), aligned (1),
                                           may_alias));

   GIMPLE takes that type and a plain vector for the same, and replaces a value
   of one by a value of the other.  But a call is laid out by the alignments of
   its arguments' types.  Any rewrite may let GCC follow one more value from a
   store to a call, so the argument is given its declared type again.  */

#include "plugin/workarounds/workarounds.h"

namespace
{

/* An intrinsic's constant must stay one.  */
tree
convert_before (gimple_stmt_iterator *it, tree type, tree value)
{
  if (TREE_CODE (value) == INTEGER_CST)
    return fold_convert (type, value);
  tree copy = make_ssa_name (type);
  gsi_insert_before (it, gimple_build_assign (copy, value), GSI_SAME_STMT);
  return copy;
}

void
restore_types (gimple_stmt_iterator it, gcall *call)
{
  tree parameter = TYPE_ARG_TYPES (gimple_call_fntype (call));
  for (unsigned i = 0; parameter && i < gimple_call_num_args (call);
       i++, parameter = TREE_CHAIN (parameter))
    {
      tree type = TREE_VALUE (parameter), value = gimple_call_arg (call, i);
      if (is_gimple_val (value) && !passed_alike_p (type, TREE_TYPE (value))
          && useless_type_conversion_p (type, TREE_TYPE (value)))
        {
          gimple_call_set_arg (call, i, convert_before (&it, type, value));
          update_stmt (call);
        }
    }
}

} // namespace

bool
passed_alike_p (tree first, tree second)
{
  return TYPE_ALIGN (TYPE_MAIN_VARIANT (first))
         == TYPE_ALIGN (TYPE_MAIN_VARIANT (second));
}

void
restore_argument_types ()
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (auto it = gsi_start_bb (bb); !gsi_end_p (it); gsi_next (&it))
      if (auto *call = dyn_cast<gcall *> (gsi_stmt (it)))
        if (!gimple_call_internal_p (call))
          restore_types (it, call);
}
