/* Stores whose floating-point exceptions depend on what GCC cannot see.

     unsigned j = i << 2;
     q[j + 1] = a * b;
     q[j | 1] = c;

   GCC keeps the product, and so its exceptions, only while it cannot tell that
   the addresses are equal.  Likewise it may fold arithmetic on a value that it
   can follow from a store to a load.  New addresses could show it either.  So
   on whatever path, a later access may meet a store in only two ways: a load
   that goes into arithmetic, unless a constant was stored; and after that, a
   store.  In a loop that GCC will unroll, a store counts as meeting any access
   at a constant distance.  */

#ifndef OPFUSE_OVERWRITES_H
#define OPFUSE_OVERWRITES_H

#include "passes/address/reader.h"

struct touched_bytes
{
  address_parts parts;
  int size;
  bool is_store;
};

/* The loads of STMT and then its stores, whether or not they could be given new
   addresses.  */
auto_vec<touched_bytes> memory_touched_by (gimple *stmt);

class overwrite_finder
{
public:
  /* Takes accesses in order.  Returns whether this one, by STMT, meets an
     earlier store in another way.  */
  bool note (gimple *stmt, const linear_form &address, int size, bool is_store);

private:
  enum content
  {
    UNUSED_VALUE,
    USED_VALUE,
    /* A constant, or what a call or a copy has stored.  */
    OTHER
  };

  struct neighbours
  {
    uint64_t first_offset;
    bool have_store, differ;
  };

  bool meets_other_iteration_p (uint64_t key, uint64_t offset, bool is_store);

  /* By the hash of the terms and the offset of each byte.  */
  hash_map<wide_key, content> m_stored;
  /* By that hash and the number of the loop.  */
  hash_map<wide_key, neighbours> m_unrolled;
};

/* Whether there is such an access anywhere, in a function that raises
   exceptions.  Reports a refusal if so.  */
bool may_lose_exceptions_p (const code_layout &);

/* Says why STMT keeps addresses as they are.  */
void report_overwrite (gimple *stmt);

#endif
