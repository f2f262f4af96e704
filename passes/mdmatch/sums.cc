/* Takes integer sums apart, and plans new sums of their terms.  */

#include "passes/mdmatch/sums.h"

#if OPFUSE_AARCH64

namespace mdmatch
{

bool
integer_sum_p (rtx_code code, machine_mode mode)
{
  return (code == PLUS || code == MINUS) && INTEGRAL_MODE_P (mode);
}

unsigned
sum::add (const value *v, bool negated, bool top)
{
  unsigned index = m_nodes.length ();
  m_nodes.quick_push ({ { v, negated }, 1u << terms.length (), 0, 0 });
  bool exclusive = !v->home || (v->home->uses == 1 && !v->home->pinned);
  bool divisible = integer_sum_p (v->code, v->mode) && visible_p (v, m_root)
                   && (top || exclusive);
  if (!divisible || m_additions + 1 == MAX_TERMS)
    {
      cut_short |= divisible;
      terms.quick_push ({ v, negated });
      return index;
    }
  m_additions++;
  unsigned left = add (v->operands[0], negated, false);
  unsigned right = add (v->operands[1], negated != (v->code == MINUS), false);
  m_nodes[index] = {
    { v, negated }, m_nodes[left].mask | m_nodes[right].mask, left, right
  };
  return index;
}

term
add_terms (graph &g, term a, term b)
{
  if (!a.v || !b.v)
    return a.v ? a : b;
  machine_mode mode = a.v->mode != VOIDmode ? a.v->mode : b.v->mode;
  if (a.negated == b.negated)
    return { make_planned (g, PLUS, mode, a.v, b.v), a.negated };
  if (a.negated)
    std::swap (a, b);
  return { make_planned (g, MINUS, mode, a.v, b.v), false };
}

term
sum::partial (graph &g, unsigned mask, const node &n) const
{
  if (!(mask & n.mask))
    return {};
  if ((mask & n.mask) == n.mask)
    return n.whole;
  return add_terms (g, partial (g, mask, m_nodes[n.left]),
                    partial (g, mask, m_nodes[n.right]));
}

pattern_sum::pattern_sum (const md_node *top, rtx_code code)
{
  add_operands (top, code, false);
  if (m_register_count != 1 || terms[m_register].negated)
    return;
  accumulator = terms[m_register].node;
  terms.ordered_remove (m_register);
}

void
pattern_sum::add_operands (const md_node *node, rtx_code code, bool negated)
{
  add (node + 1, negated);
  add (next_sibling (node + 1), negated != (code == MINUS));
}

void
pattern_sum::add (const md_node *node, bool negated)
{
  if (integer_sum_p (node->code, node->mode))
    return add_operands (node, node->code, negated);
  if (node->predicate == register_operand)
    {
      m_register = terms.length ();
      m_register_count++;
    }
  terms.safe_push ({ node, negated });
}

} // namespace mdmatch

#endif
