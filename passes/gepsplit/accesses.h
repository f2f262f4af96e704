/* A function's loads and stores, in clusters that could share a base.  */

#ifndef OPFUSE_ACCESSES_H
#define OPFUSE_ACCESSES_H

#include "passes/address/reader.h"

enum address_use
{
  ACCESSED,
  /* The instruction adds an offset itself.  */
  PREFETCHED,
  PASSED_ON
};

struct memory_access
{
  gimple *stmt;
  /* The reference; or unless it is accessed, the pointer.  */
  tree *ref;
  address_use use;
  address_parts parts;
  /* Read to the leaves.  */
  linear_form address;
  int64_t size;
  bool store;
};

/* Accesses in one span whose addresses differ by small constants.  They are in
   the order of the layout, and the first dominates the others.  */
typedef array_slice<memory_access> cluster;

/* A set of a cluster's accesses fits in a word.  */
const unsigned MAX_CLUSTER_SIZE = 64;

enum cluster_reach
{
  /* With addresses that are not accessed.  */
  WITHIN_SPAN,
  /* Only loads into registers and stores from them.  */
  WITHIN_BLOCK
};

class cluster_list
{
public:
  /* Only BLOCKS are read, or all if that is null.  */
  cluster_list (const code_layout &, form_reader &, cluster_reach,
                const_bitmap blocks = nullptr);

  /* In the order of their first accesses.  */
  auto_vec<cluster> clusters;
  /* The first access that a cluster had no room for, if any.  */
  gimple *first_left_out = nullptr;
  /* The first that is left out for the sake of an arm; see sinking.h.  */
  gimple *first_held_by_arm = nullptr;

private:
  auto_vec<memory_access> m_accesses;
};

/* Finds the BLOCKS with at least COUNT assignments to or from memory that pass
   TEST, and returns whether there is one.  That is far quicker than reading
   their addresses.  */
bool find_blocks_with (unsigned count, bool (*test) (gimple *), bitmap blocks);

/* How far B's address is above A's, in one cluster.  */
inline int64_t
distance (const memory_access &a, const memory_access &b)
{
  return b.address.constant - a.address.constant;
}

/* Whether A and B, of one cluster, could be a load pair or a store pair if they
   had the same base and nothing stood between them.  */
bool could_pair_p (const memory_access &a, const memory_access &b);

/* Whether they could, B being the later, and no store is between them.  */
bool will_pair_p (const memory_access &a, const memory_access &b);

#endif
