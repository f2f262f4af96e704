/* Packed records that lie below the alignment of their type.

   GCC's ivopts rebuilds each reference whose address it can follow through a
   loop, and such a record then gets aligned accesses, which fault.  Any earlier
   rewrite may let it follow one more.  The pass is optional, and is skipped for
   a rewritten function that copies such a record.  */

#include "plugin/packed-records.h"
#include "plugin/report.h"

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

void
override_gate (void *gate, void *)
{
  bool &runs = *static_cast<bool *> (gate);
  if (!runs || strcmp (current_pass->name, "ivopts") != 0
      || !may_be_rewritten_p ())
    return;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (auto it = gsi_start_bb (bb); runs && !gsi_end_p (it); gsi_next (&it))
      runs = !copies_such_record_p (gsi_stmt (it));
}

} // namespace

bool
overstates_alignment_p (tree ref)
{
  return TYPE_PACKED (TREE_TYPE (ref))
         && TYPE_ALIGN (TREE_TYPE (ref)) > get_object_alignment (ref);
}

void
guard_packed_records (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_OVERRIDE_GATE, override_gate, nullptr);
}
