/* Reading GIMPLE as linear forms.  */

#ifndef OPFUSE_READER_H
#define OPFUSE_READER_H

#include "passes/address/layout.h"
#include "passes/address/linear.h"
#include "passes/address/reference.h"
#include "plugin/wide-key.h"

enum read_depth
{
  /* As far down as the proofs go.  Equal values tend to have equal forms.  */
  TO_THE_LEAVES,
  /* Only into what holds a constant.  Such a form is cheap to compute.  */
  TO_THE_CONSTANTS,
  READ_DEPTHS
};

/* A leaf is an SSA name or the address of a variable.  A pointer is never read
   through an integer, so its form has exactly one leaf of pointer type, with
   coefficient 1.  The function must not change while a reader is in use.  */
class form_reader
{
public:
  explicit form_reader (const code_layout &);
  ~form_reader ();

  /* Set FORM to the value that the expression or address has whenever AT runs.
     Return false if there is none.  */
  bool read (tree, gimple *at, read_depth, linear_form *form);
  bool read (const address_parts &, gimple *at, read_depth, linear_form *form);

  tree
  leaf (uint32_t number) const
  {
    return m_leaves[number - 1];
  }

  /* Forms can always be compared, but one can be computed at AT only if this
     holds for its leaves.  */
  bool extendable_p (uint32_t leaf, gimple *at);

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

  /* A statement whose use of a name tells something about it.  */
  struct witness
  {
    gimple *stmt;
    linear_range bounds;
    /* The name's previous witness, numbered from 1, and how many it has.  */
    unsigned previous, count;
  };

  struct witness_list
  {
    void add (tree name, gimple *, linear_range bounds);

    auto_vec<witness> all;
    hash_map<tree, unsigned> latest;
  };

  bool evaluate (tree, context, linear_value *);
  bool evaluate (const address_parts &, context, linear_value *);
  linear_value evaluate_name (tree, context);
  linear_value derive (tree name, context);
  void apply (const operation &, bool trust_type, context, linear_value *);
  void add_facts (tree, gimple *at, linear_value *);
  void find_witnesses ();
  template <typename Visit>
  void visit_witnesses (witness_list &, tree name, gimple *at, Visit);
  linear_value make_leaf (tree, gimple *at);

  const code_layout &m_layout;
  gimple_ranger *m_ranger = nullptr;
  auto_vec<tree> m_leaves;
  hash_map<wide_key, uint32_t> m_leaf_numbers;
  hash_map<tree, linear_value> m_known[READ_DEPTHS];

  bool m_found_witnesses = false;
  witness_list m_subscripts, m_extensions;
  /* Definitions at which a limit was reached.  */
  gimple *m_too_deep = nullptr, *m_too_complex = nullptr;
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
