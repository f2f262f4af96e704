/* Stored addresses that differ by constants, as one address and additions.

     out[0] = &a[x][y];               q = &a[x][y];
     out[1] = &a[x + 1][y];     ->    out[0] = q;  out[1] = q + 32;

   share.cc would do that, but the block vectorizer comes first.  It computes
   all of each address in a lane, which no later stage can undo.

   Legality.  The base is the first address, which the source computes in the
   same block.  An empty asm hides how each address was made, from the
   vectorizer and from warnings, which would judge a sum by its base's member.
   That would keep a loop from being vectorized and a branch from becoming a
   select, and hide the use of a local (locals.h), so those are left.  So are
   addresses that an arm uses too (sinking.h).  */

#include "passes/address/dump.h"
#include "passes/address/locals.h"
#include "passes/address/target.h"
#include "passes/common/dead-code.h"
#include "passes/common/definition.h"
#include "passes/common/opaque-copy.h"
#include "passes/gepsplit/accesses.h"
#include "passes/gepsplit/sinking.h"
#include "passes/gepsplit/stages.h"
#include "plugin/report.h"

namespace
{

/* Whether ADDRESS is stored next after FIRST, and takes more than an addition
   of a constant.  */
bool
could_share_vector_p (const memory_access &first, const memory_access &address)
{
  gassign *def = defining_assignment (*address.ref);
  return gimple_vuse (address.stmt) == gimple_vdef (first.stmt)
         && distance (first, address)
         && (gimple_assign_rhs_code (def) != POINTER_PLUS_EXPR
             || TREE_CODE (gimple_assign_rhs2 (def)) != INTEGER_CST);
}

/* Those of ADDRESSES that are stored in the block of the first such.  */
auto_vec<const memory_access *>
stored_together (cluster addresses)
{
  auto_vec<const memory_access *> stored;
  for (const memory_access &address : addresses)
    if (address.use == PASSED_ON && is_gimple_assign (address.stmt)
        && (stored.is_empty ()
            || (gimple_bb (address.stmt) == gimple_bb (stored[0]->stmt)
                && target_add_constant_p (LINEAR_PRECISION,
                                          distance (*stored[0], address)))))
      stored.safe_push (&address);
  return stored;
}

bool
stores_address_p (gimple *stmt)
{
  return !loop_outer (gimple_bb (stmt)->loop_father)
         && !passed_addresses (stmt).is_empty ();
}

/* Has an opaque copy of ADDRESS stored in its place, and returns that.  */
tree
hide (const memory_access &address)
{
  tree copy = make_ssa_name (TREE_TYPE (*address.ref));
  inherit_points_to (copy, *address.ref);
  gimple_stmt_iterator gsi = gsi_for_stmt (address.stmt);
  gsi_insert_before (&gsi, build_opaque_copy (copy, *address.ref),
                     GSI_SAME_STMT);
  *address.ref = copy;
  update_stmt (address.stmt);
  return copy;
}

} // namespace

unsigned
chain_stored_addresses (function *fn)
{
  auto_bitmap blocks;
  if (!flag_tree_slp_vectorize || sanitize_flags_p (-1u)
      || !find_blocks_with (2, stores_address_p, blocks))
    return 0;

  code_layout layout (fn);
  form_reader reader (layout);
  cluster_list found (layout, reader, WITHIN_SPAN, blocks);
  local_objects locals (fn);
  auto_bitmap unused;
  for (cluster addresses : found.clusters)
    {
      auto_vec<const memory_access *> stored = stored_together (addresses);
      if (stored.length () < 2)
        continue;
      const memory_access &first = *stored[0];
      if (!could_share_vector_p (first, *stored[1])
          || !unconditional_p (first.stmt)
          || locals.may_contain_p (build_simple_mem_ref (*first.ref))
          || std::any_of (stored.begin (), stored.end (),
                          [&] (const memory_access *address) {
                            return may_sink_into_arm_p (first, *address);
                          })
          || !claim_rewrite (first.stmt, "made %u stored addresses from one",
                             stored.length ()))
        continue;
      tree base = hide (first);
      for (const memory_access *address : stored)
        if (address != &first)
          {
            rebase_address (address->stmt, address->ref, base,
                            distance (first, *address), unused);
            hide (*address);
          }
    }
  remove_unused_names (unused);
  return 0;
}
