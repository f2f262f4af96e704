/* Finding the ranges and bits of a function's integers.  */

#ifndef OPFUSE_FACT_FINDER_H
#define OPFUSE_FACT_FINDER_H

#include "passes/common/core/facts.h"
#include "plugin/gcc-api.h"

unsigned __int128 to_u128 (const wide_int &);

/* Answers for the current function, and for integer values and GENERIC
   expressions of up to FACTS_MAX_PRECISION bits.  */
class fact_finder
{
public:
  /* What holds wherever VALUE can be used, by its definition.  */
  facts
  of (tree value)
  {
    return find (value, nullptr, 0);
  }

  /* What also follows from the tests on the way to BB.  The function needs
     dominators, and must keep its branches while the finder is in use.  */
  facts at (tree value, basic_block bb);

private:
  /* Along TAKEN, COMPARED stands in RELATION to OTHER.  COMPARED is the guarded
     name plus OFFSET, in that name's precision.  */
  struct guard
  {
    edge taken;
    tree compared, other;
    unsigned relation;
    HOST_WIDE_INT offset;
    /* The name's previous guard, numbered from 1, and how many it has.  */
    unsigned previous, count;
  };

  void find_guards ();
  void add_guards (edge, tree_code, tree a, tree b, unsigned depth);
  void add_guard (guard);
  template <typename Visit>
  void visit_guards (tree name, basic_block, edge leaving, Visit);
  facts guarded (tree name, facts, basic_block, edge leaving, unsigned depth);

  facts find (tree, basic_block, unsigned depth);
  facts of_operation (tree_code, tree result, const tree *operands,
                      unsigned count, basic_block, unsigned depth);
  facts of_assignment (gassign *, unsigned depth);
  facts of_phi (gphi *, unsigned depth);
  bool of_counter (gphi *, edge entry, edge back, unsigned depth, facts *);

  hash_map<tree, facts> m_defined;
  bool m_found_guards = false;
  auto_vec<guard> m_guards;
  hash_map<tree, unsigned> m_latest_guard;
};

#endif
