/* Integer sums as lists of terms, in the code and in a pattern.  */

#ifndef OPFUSE_MDMATCH_SUMS_H
#define OPFUSE_MDMATCH_SUMS_H

#include "passes/mdmatch/graph.h"

namespace mdmatch
{

bool integer_sum_p (rtx_code, machine_mode);

/* A value, or its negation, or nothing.  */
struct term
{
  const value *v;
  bool negated;
};

/* A + B, as a planned value.  */
term add_terms (graph &, term a, term b);

/* A tree of additions and subtractions.  A set of its terms is a mask.  */
class sum
{
public:
  sum (const value *v, const definition *root) : m_root (root)
  {
    add (v, false, true);
  }

  /* The sum of the terms in MASK, reusing every subtree that it can.  */
  term
  partial (graph &g, unsigned mask) const
  {
    return partial (g, mask, m_nodes[0]);
  }

  auto_vec<term, MAX_TERMS> terms;
  bool cut_short = false; /* By MAX_TERMS.  */

private:
  struct node
  {
    term whole;
    unsigned mask, left, right;
  };

  unsigned add (const value *, bool negated, bool top);
  term partial (graph &, unsigned mask, const node &) const;

  const definition *m_root;
  auto_vec<node, 2 * MAX_TERMS> m_nodes;
  unsigned m_additions = 0;
};

/* The terms of a sum in a pattern.  If just one is a register operand, it is
   the ACCUMULATOR, which takes the sum of the terms that no other matches.  */
struct pattern_sum
{
  pattern_sum (const md_node *top, rtx_code);

  /* Nothing but registers would match any terms, to no purpose.  */
  bool
  regroupable_p () const
  {
    return accumulator || m_register_count < terms.length ();
  }

  struct signed_node
  {
    const md_node *node;
    bool negated;
  };
  auto_vec<signed_node, 8> terms;
  const md_node *accumulator = nullptr;

private:
  void add_operands (const md_node *, rtx_code, bool negated);
  void add (const md_node *, bool negated);

  unsigned m_register = 0, m_register_count = 0;
};

} // namespace mdmatch

#endif
