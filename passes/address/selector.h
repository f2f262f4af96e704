/* An estimate of the instructions that values and addresses take.  */

#ifndef OPFUSE_SELECTOR_H
#define OPFUSE_SELECTOR_H

#include "passes/address/target.h"
#include "passes/address/values.h"

/* Some instructions, and the values that they read from registers.  */
struct selection
{
  unsigned instructions;
  value_id inputs[3];
};

class instruction_selector
{
public:
  instruction_selector (const code_layout &layout, const value_graph &graph)
      : m_layout (layout), m_graph (graph)
  {
  }

  selection for_value (value_id) const;

  /* For BASE + OFFSET as the address of REF in AT, not counting the access.  An
     address is REPEATED if another access has it too.  */
  selection for_address (value_id base, int64_t offset, tree ref, gimple *at,
                         bool repeated) const;

private:
  selection for_addition (value_id) const;
  selection for_product (value_id) const;
  value_id skip_copies (value_id) const;
  value_id skip_displacement (value_id, tree ref, gimple *at) const;
  value_id displaced (value_id, tree ref, gimple *at) const;
  value_id extended_addend (value_id) const;
  bool extends_p (value_id) const;
  bool free_extension_p (value_id) const;
  bool adjacent_p (value_id, gimple *user, bool in_address) const;
  template <typename Test>
  value_id absorb (value_id, gimple *user, bool in_address, Test) const;

  const code_layout &m_layout;
  const value_graph &m_graph;
};

#endif
