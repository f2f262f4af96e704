/* Packed records that lie below the alignment of their type.

   GCC's ivopts rebuilds each reference whose address it can follow through a
   loop, and such a record then gets aligned accesses, which fault.  Any earlier
   rewrite may let it follow one more.  The pass is optional, and is skipped for
   a rewritten function that copies such a record.  */

#include "plugin/workarounds/workarounds.h"

namespace
{

bool
copies_such_record_p (gimple *stmt)
{
  if (gimple_assign_single_p (stmt))
    for (tree side : { gimple_assign_lhs (stmt), gimple_assign_rhs1 (stmt) })
      if (REFERENCE_CLASS_P (side) && overstates_alignment_p (side))
        return true;
  return false;
}

} // namespace

bool
overstates_alignment_p (tree ref)
{
  return TYPE_PACKED (TREE_TYPE (ref))
         && TYPE_ALIGN (TREE_TYPE (ref)) > get_object_alignment (ref);
}

bool
copies_overaligned_record_p ()
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (auto it = gsi_start_bb (bb); !gsi_end_p (it); gsi_next (&it))
      if (copies_such_record_p (gsi_stmt (it)))
        return true;
  return false;
}
