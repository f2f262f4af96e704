/* Finds the webs in which the sign of a zero can be seen.

   In the others -(A - B) may become B - A even though zeros are signed.  The
   search runs backwards from whatever is not understood: stores, calls, jumps
   and unknown operations all see the sign.  */

#include "passes/fnegfold/graph.h"

namespace fnegfold
{
namespace
{

struct zero_search
{
  graph &g;
  /* Webs that were found to be seen, and whose definitions are still to be
     visited again.  */
  auto_vec<unsigned> pending;

  explicit zero_search (graph &g) : g (g) {}

  rtx constant_in (const node &, rtx x) const;
  void see (const value &root);
  void see_all (const node &, const_rtx x);
  bool nonzero_constant_p (const node &, rtx x) const;
  bool absorbed_p (const node &, const operation &, unsigned index) const;
  void visit (const node &, rtx x, bool seen);
  void visit (const node &);
};

/* The constant that X, a part of NODE, is known to be, or null.  */
rtx
zero_search::constant_in (const node &node, rtx x) const
{
  for (unsigned i = 0; i < node.operand_count; i++)
    if (rtx_equal_p (g.value_read (node, i).reg, x))
      return g.constant_of (g.value_read (node, i).root);
  return float_constant (x);
}

void
zero_search::see (const value &root)
{
  if (!g.values[root.web].zero_seen)
    pending.safe_push (root.web);
  g.values[root.web].zero_seen = true;
}

void
zero_search::see_all (const node &node, const_rtx x)
{
  for (unsigned i = 0; i < node.operand_count; i++)
    if (reg_mentioned_p (g.value_read (node, i).reg, x))
      see (g.values[g.value_read (node, i).root]);
}

/* Whether no lane of X is zero, even if subnormals are flushed.  */
bool
zero_search::nonzero_constant_p (const node &node, rtx x) const
{
  x = constant_in (node, GET_CODE (x) == NEG ? XEXP (x, 0) : x);
  if (!x)
    return false;
  x = unwrap_const_vec_duplicate (x);
  if (!CONST_DOUBLE_P (x))
    return false;
  const REAL_VALUE_TYPE *real = CONST_DOUBLE_REAL_VALUE (x);
  return real->cl == rvc_normal
         && REAL_EXP (real) >= REAL_MODE_FORMAT (GET_MODE (x))->emin;
}

/* Whether OPERATION hides the sign of a zero in operand INDEX, by squaring it
   or by adding it to a number that is not zero.  */
bool
zero_search::absorbed_p (const node &node, const operation &operation,
                         unsigned index) const
{
  const rtx *operands = operation.operands;
  switch (operation.op ())
    {
    case FNEG_ADD:
    case FNEG_SUB:
      return nonzero_constant_p (node, operands[1 - index]);
    case FNEG_FMA:
      if (index == 2)
        return false;
      if (nonzero_constant_p (node, operands[2]))
        return true;
      gcc_fallthrough ();
    case FNEG_MUL:
      return REG_P (operands[0]) && rtx_equal_p (operands[0], operands[1]);
    default:
      return false;
    }
}

/* X is part of NODE's source, and the sign of its zero is SEEN or not.  */
void
zero_search::visit (const node &node, rtx x, bool seen)
{
  operation operation;
  if (read_operation (g.views, x, &operation))
    {
      auto_vec<rtx, 4> bystanders;
      collect_bystanders (operation, &bystanders);
      for (rtx bystander : bystanders)
        visit (node, bystander, true);
      for (unsigned i = 0; i < operation.traits ().arity; i++)
        visit (node, operation.operands[i],
               operand_zero_seen_p (operation, i, seen)
                   && !absorbed_p (node, operation, i));
    }
  else if (!CONSTANT_P (x) && child_count (x) > 0)
    for (unsigned i = 0; i < child_count (x); i++)
      visit (node, child (x, i), true);
  else if (seen || !REG_P (x))
    see_all (node, x);
}

void
zero_search::visit (const node &node)
{
  if (node.role == REWRITABLE)
    visit (node, node.source (), g.result_zero_seen_p (node));
}

} // namespace

void
find_seen_zeros (graph *g)
{
  zero_search search (*g);
  for (const value &value : g->values)
    if (value.pinned)
      search.see (value);
  for (const node &node : g->nodes)
    search.visit (node);
  while (!search.pending.is_empty ())
    for (unsigned def = g->values[search.pending.pop ()].first_def; def != NONE;
         def = g->nodes[def].next_def)
      search.visit (g->nodes[def]);
}

} // namespace fnegfold
