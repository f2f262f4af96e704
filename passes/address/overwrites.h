/* Stores whose floating-point exceptions depend on what GCC cannot see.

     unsigned j = i << 2;
     q[j + 1] = a * b;
     q[j | 1] = c;

   GCC keeps the product, and so its exceptions, only while it cannot tell that
   the addresses are equal.  Likewise it may fold arithmetic on a constant that
   it can follow from a store to a load.  New addresses could show it either. */

#ifndef OPFUSE_OVERWRITES_H
#define OPFUSE_OVERWRITES_H

#include "passes/address/reader.h"

class overwrite_finder
{
public:
  /* Takes the accesses of each block in order.  Returns whether this one, at
     ADDRESS, overwrites an unused value or loads a constant.  */
  bool note (gimple *stmt, tree *ref, const linear_form &address);

private:
  /* For a block and the hash of a byte's address, what the byte holds.  */
  hash_map<wide_key, tree> m_unread;
};

/* Whether there is such an access anywhere, in a function that raises
   exceptions.  Reports a refusal if so.  */
bool may_lose_exceptions_p (const code_layout &, form_reader &);

/* Says why STMT keeps addresses as they are.  */
void report_overwrite (gimple *stmt);

#endif
