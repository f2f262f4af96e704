/* Reading GIMPLE as linear forms.  */

#ifndef OPFUSE_READER_H
#define OPFUSE_READER_H

#include "passes/address/core/linear.h"
#include "passes/address/layout.h"
#include "passes/address/origins.h"
#include "passes/address/reference.h"
#include "passes/common/fact-finder.h"
#include "plugin/wide-key.h"

enum read_depth
{
  /* As far down as the proofs go.  Equal values tend to have equal forms.  */
  TO_THE_LEAVES,
  /* Only into what holds a constant.  Such a form is cheap to compute.  */
  TO_THE_CONSTANTS,
  READ_DEPTHS
};

enum pointer_reading
{
  /* A pointer's form has exactly one leaf of pointer type, with coefficient 1.
     No other leaf of any form is made from an address (origins.h).  So a new
     pointer can be built from it.  */
  AS_POINTERS,
  /* Conversions between the two are read through.  Such forms are only fit to
     be compared.  */
  THROUGH_INTEGERS
};

/* A leaf is an SSA name or the address of a variable.  The function must not
   change while a reader is in use.  */
class form_reader
{
public:
  explicit form_reader (const code_layout &layout,
                        pointer_reading pointers = AS_POINTERS)
      : m_layout (layout), m_pointers (pointers), m_from_addresses (cfun)
  {
  }

  /* Sets FORM to the value that EXPR, a tree or address_parts, has whenever AT
     runs.  Returns false if there is none.  */
  template <typename Expr>
  bool
  read (const Expr &expr, gimple *at, read_depth depth, linear_form *form)
  {
    linear_value value;
    if (!evaluate (expr, { at, depth, 0 }, &value)
        || (m_pointers == AS_POINTERS && hides_address_p (value.exact)))
      return false;
    *form = value.exact;
    return true;
  }

  tree
  leaf (uint32_t number) const
  {
    return m_leaves[number - 1];
  }

  /* Whether a leaf is a pointer, or is made from one.  */
  bool
  address_p (uint32_t number) const
  {
    return POINTER_TYPE_P (TREE_TYPE (leaf (number)))
           || m_from_addresses.contains (leaf (number));
  }

  /* Says which limits the reading has reached.  */
  void report_limits () const;

  /* The bounds of an integer expression at AT.  */
  linear_range range (tree, gimple *at);

private:
  /* Where and how an expression is being read.  */
  struct context
  {
    gimple *at;
    read_depth depth;
    unsigned level;
  };

  /* One step of a computation.  */
  struct operation
  {
    tree_code code;
    tree type;
    tree operands[3];
  };

  bool evaluate (tree, context, linear_value *);
  bool evaluate (const address_parts &, context, linear_value *);
  linear_value evaluate_name (tree, context);
  linear_value derive (tree name, context);
  void apply (const operation &, context, linear_value *);
  void relate_to_twin (gassign *, context, linear_value *);
  void add_facts (tree, gimple *at, linear_value *);
  linear_value make_leaf (tree, gimple *at);
  bool hides_address_p (const linear_form &);

  const code_layout &m_layout;
  pointer_reading m_pointers;
  integers_from_addresses m_from_addresses;
  fact_finder m_facts;
  auto_vec<tree> m_leaves;
  hash_map<wide_key, uint32_t> m_leaf_numbers;
  /* Values are large, and the tables by SSA version mostly empty, so those hold
     their numbers, from 1.  */
  auto_vec<linear_value> m_values;
  auto_vec<unsigned> m_known[READ_DEPTHS];

  /* By X and the bits of C that it may have: the first X ^ C or X | C.  */
  hash_map<wide_key, gassign *> m_twins;

  /* Definitions at which a limit was reached.  */
  gimple *m_too_deep = nullptr, *m_too_complex = nullptr;
  gimple *m_hidden_address = nullptr;
};

/* Equal for forms with the same terms in one span, and seldom otherwise.  */
inline uint64_t
terms_key (const code_layout &layout, gimple *at, const linear_form &form)
{
  return (uint64_t)layout.span (at) << 32 | linear_hash_terms (&form);
}

/* Whether TYPE is an integer or pointer type of LINEAR_PRECISION.  */
bool wide_type_p (tree type);

/* Whether STMT extends a narrow integer to a wide one.  */
bool extension_p (gimple *stmt);

linear_type linear_type_of (tree type);

#endif
