/* A function's integer and pointer arithmetic as a graph, to which a pass adds
   the computations that it might prefer.  */

#ifndef OPFUSE_VALUES_H
#define OPFUSE_VALUES_H

#include "passes/address/reader.h"

/* An index into a value_graph.  Zero is no value.  */
typedef unsigned value_id;

struct graph_value
{
  /* NOP_EXPR for any copy or conversion; ERROR_MARK if not arithmetic.  */
  tree_code code;
  tree type;
  value_id operands[2];
  /* The SSA name or invariant that holds the value.  Null until the value is
     emitted, if the code has no statement for it.  */
  tree holder;
  /* The statement that defines the value, or the first that wanted it.  Null
     for parameters and invariants.  */
  gimple *site;
  /* The entry of SITE's loop, if the value is computed there.  */
  edge hoisted_to = nullptr;
  /* The same for a statement in the loop that RTL passes will move there.  */
  edge will_move_to = nullptr;
  /* Whether the present code computes the value, if only inside a reference. */
  bool present = true;
};

class value_graph
{
public:
  value_graph (const code_layout &, form_reader &);

  const graph_value &
  operator[] (value_id id) const
  {
    return m_values[id];
  }

  /* Whether the graph describes what a statement computes.  */
  static bool arithmetic_p (gimple *);

  /* The value of a GIMPLE operand, of a GENERIC expression that AT evaluates,
     or of an address without its constant.  */
  value_id of (tree, gimple *at);
  value_id of (const address_parts &, gimple *at);

  /* A new value for use at AT: FORM, plus BASE if there is one.  Zero if a leaf
     is not available there.  What does not vary in AT's loop is added up first,
     with the constant, and ahead of the loop.  */
  value_id sum (const linear_form &, gimple *at, value_id base = 0);

  /* POINTER + INDEX, if AT's span has that somewhere; else zero.  */
  value_id nearby_sum (value_id pointer, value_id index, gimple *at) const;

  bool available_p (value_id, gimple *at) const;

  /* Whether FORM has both terms that vary in AT's loop and terms that can be
     computed ahead of it.  */
  bool partly_invariant_p (const linear_form &, gimple *at);

  /* The block whose frequency applies to a value's computation.  */
  basic_block home (value_id) const;

  /* Returns an operand that holds the value, emitting what is missing.  Once
     that has begun, no value may be added.  */
  tree emit (value_id);

  /* The same as an integer of TYPE, for use by AT.  */
  tree emit_as (tree type, value_id, gimple *at);

  /* Completes the emission, and deletes what is dead among UNUSED.  */
  void finish (bitmap unused);

private:
  value_id add (const graph_value &);
  value_id of_statement (gassign *);
  value_id operation (tree_code, tree type, value_id, value_id, gimple *at);
  value_id widen (value_id, tree type, gimple *at);
  value_id term (const linear_term &, gimple *at);
  value_id plus (value_id, value_id, gimple *at);
  edge hoisting_edge (value_id, gimple *at) const;
  edge invariant_entry (value_id a, value_id b, gimple *at) const;
  bool invariant_p (const linear_term &, gimple *at);
  uint64_t key (const graph_value &, bool anywhere) const;
  value_id find (const graph_value &, bool anywhere);

  const code_layout &m_layout;
  form_reader &m_reader;
  auto_vec<graph_value> m_values;
  hash_map<tree, value_id> m_held;
  mutable hash_map<wide_key, value_id> m_computed;
  /* Whether what is being added describes the present code, or is a sum.  */
  bool m_present = true;
};

#endif
