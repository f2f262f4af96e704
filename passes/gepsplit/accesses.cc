/* A function's loads and stores, in clusters that could share a base.  */

#include "passes/gepsplit/accesses.h"
#include "passes/address/target.h"
#include "passes/gepsplit/sinking.h"

namespace
{

/* This keeps the work on each access bounded.  */
const unsigned MAX_CLUSTERS_TRIED = 8;

struct open_cluster
{
  const memory_access *leader;
  unsigned size;
  /* The previous cluster with the same hash, or -1.  */
  int previous;
};

bool
describe_access (gimple *stmt, tree *ref, form_reader &reader,
                 memory_access *access)
{
  if (!split_reference (*ref, &access->parts)
      || !reader.read (access->parts, stmt, TO_THE_LEAVES, &access->address))
    return false;
  access->stmt = stmt;
  access->ref = ref;
  access->use = ACCESSED;
  access->size = int_size_in_bytes (TREE_TYPE (*ref));
  access->store = ref == gimple_assign_lhs_ptr (stmt);
  /* An address that is a variable's plus a constant needs no base.  */
  return access->address.count > 1
         || TREE_CODE (reader.leaf (access->address.terms[0].leaf)) == SSA_NAME;
}

/* A pointer plus a constant is as cheap as it can be.  */
bool
describe_address (gimple *stmt, tree *pointer, form_reader &reader,
                  memory_access *access)
{
  *access = { stmt,
              pointer,
              gimple_call_builtin_p (stmt, BUILT_IN_PREFETCH) ? PREFETCHED
                                                              : PASSED_ON,
              { *pointer, NULL_TREE, 0 },
              {},
              0,
              false };
  return reader.read (access->parts, stmt, TO_THE_LEAVES, &access->address)
         && access->address.count > 1;
}

/* LEADER has the same key, and so the same span, as ACCESS.  */
bool
can_join_p (const memory_access &leader, const memory_access &access,
            cluster_reach reach)
{
  return linear_same_terms (&leader.address, &access.address)
         && (reach == WITHIN_BLOCK
                 ? gimple_bb (leader.stmt) == gimple_bb (access.stmt)
                 : dominates_p (leader.stmt, access.stmt))
         && target_near_p (*leader.ref, *access.ref, distance (leader, access));
}

} // namespace

cluster_list::cluster_list (const code_layout &layout, form_reader &reader,
                            cluster_reach reach, const_bitmap blocks)
{
  auto_vec<memory_access> found;
  arm_operands arms (layout);
  auto add = [&] (const memory_access &access) {
    if (!arms.shared_with_p (access.parts))
      found.safe_push (access);
    else if (!first_held_by_arm)
      first_held_by_arm = access.stmt;
  };
  for (gimple *stmt : layout.statements ())
    {
      if (blocks && !bitmap_bit_p (blocks, gimple_bb (stmt)->index))
        continue;
      memory_access access;
      for (tree *ref : movable_references (stmt))
        if ((reach == WITHIN_SPAN || is_gimple_reg_type (TREE_TYPE (*ref)))
            && describe_access (stmt, ref, reader, &access))
          add (access);
      if (reach == WITHIN_SPAN)
        for (tree *pointer : passed_addresses (stmt))
          if (describe_address (stmt, pointer, reader, &access))
            add (access);
    }

  auto_vec<unsigned> cluster_of;
  auto_vec<open_cluster> open;
  hash_map<wide_key, int> latest;

  for (const memory_access &access : found)
    {
      uint64_t key = terms_key (layout, access.stmt, access.address);
      int first = latest.get (key) ? *latest.get (key) : -1, home = -1;
      for (int i = first, tries = MAX_CLUSTERS_TRIED;
           i >= 0 && home < 0 && tries; i = open[i].previous, tries--)
        if (can_join_p (*open[i].leader, access, reach))
          {
            if (open[i].size < MAX_CLUSTER_SIZE)
              home = i;
            else if (!first_left_out)
              first_left_out = access.stmt;
          }
      if (home < 0)
        {
          home = open.length ();
          open.safe_push ({ &access, 0, first });
          latest.put (key, home);
        }
      open[home].size++;
      cluster_of.safe_push (home);
    }

  /* Bring each cluster's accesses together.  */
  m_accesses.safe_grow (found.length ());
  auto_vec<unsigned> next_slot;
  unsigned start = 0;
  for (const open_cluster &c : open)
    {
      clusters.safe_push (cluster (&m_accesses[start], c.size));
      next_slot.safe_push (start);
      start += c.size;
    }
  for (unsigned i = 0; i < found.length (); i++)
    m_accesses[next_slot[cluster_of[i]]++] = found[i];
}

bool
find_blocks_with (unsigned count, bool (*test) (gimple *), bitmap blocks)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    {
      unsigned found = 0;
      for (auto it = gsi_start_bb (bb); found < count && !gsi_end_p (it);
           gsi_next (&it))
        found += gimple_vuse (gsi_stmt (it))
                 && gimple_assign_single_p (gsi_stmt (it))
                 && test (gsi_stmt (it));
      if (found == count)
        bitmap_set_bit (blocks, bb->index);
    }
  return !bitmap_empty_p (blocks);
}

bool
could_pair_p (const memory_access &a, const memory_access &b)
{
  return a.use == ACCESSED && b.use == ACCESSED && a.store == b.store
         && gimple_bb (a.stmt) == gimple_bb (b.stmt) && a.size == b.size
         && is_gimple_reg_type (TREE_TYPE (*a.ref))
         && absu_hwi (distance (a, b)) == (uint64_t)a.size
         && FLOAT_TYPE_P (TREE_TYPE (*a.ref))
                == FLOAT_TYPE_P (TREE_TYPE (*b.ref))
         && target_pairs_p (a.size);
}

bool
will_pair_p (const memory_access &a, const memory_access &b)
{
  tree memory = a.store ? gimple_vdef (a.stmt) : gimple_vuse (a.stmt);
  return gimple_vuse (b.stmt) == memory && could_pair_p (a, b);
}
