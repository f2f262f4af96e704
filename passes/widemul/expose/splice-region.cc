/* Replacing a region by its trace, as one block.  */

#include "passes/widemul/expose/splice.h"
#include "passes/widemul/expose/trace-writer.h"

basic_block
replace_region (const gimple_routine &source, const wm_region &region)
{
  begin_splice ();
  edge entry = source.real_edge (region.entry);
  edge exit = source.real_edge (region.exit);
  trace_writer writer (region.trace, &source);
  writer.bb = split_edge (entry);
  remove_edge (single_succ_edge (writer.bb));
  edge onward = make_single_succ_edge (writer.bb, exit->dest, EDGE_FALLTHRU);
  for (gphi_iterator it = gsi_start_phis (exit->dest); !gsi_end_p (it);
       gsi_next (&it))
    add_phi_arg (it.phi (),
                 unshare_expr (PHI_ARG_DEF_FROM_EDGE (it.phi (), exit)), onward,
                 gimple_phi_arg_location_from_edge (it.phi (), exit));

  writer.write_until (region.trace.nodes.count);
  for (int i = 0; i < region.outputs.count; i++)
    {
      tree name = source.name_of (region.outputs.at[i].op);
      replace_uses (name,
                    writer.name (region.outputs.at[i].node, TREE_TYPE (name)));
    }
  end_splice (writer.bb);
  return writer.bb;
}
