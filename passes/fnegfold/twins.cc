/* Comparisons of values that may differ only in sign.

   Once the negation is gone from |-x| > |x|, GCC takes the result for false
   and drops the comparison, though that is invalid for a NaN.  Twins are found
   by a hash of how each value is computed, in which signs and floating-point
   constants have no part.  */

#include "passes/fnegfold/twins.h"

namespace fnegfold
{
namespace
{

/* Zero for a copy or a negation.  */
hashval_t
hash_operations (rtx source)
{
  hashval_t sum = 0;
  subrtx_iterator::array_type parts;
  FOR_EACH_SUBRTX (it, parts, source, ALL)
    {
      rtx_code code = GET_CODE (*it) == MINUS ? PLUS : GET_CODE (*it);
      if (float_constant (const_cast<rtx> (*it)))
        it.skip_subrtxes ();
      else if (code != NEG && code != REG && code != SUBREG)
        sum += iterative_hash_hashval_t (code,
                                         code == CONST_INT ? INTVAL (*it) : 0);
    }
  return sum;
}

/* A fixed node counts too: its operands may change.  */
rtx
computation_of (const node &node)
{
  if (node.role != FIXED)
    return node.source ();
  rtx set = single_set (node.insn);
  return set ? SET_SRC (set) : PATTERN (node.insn);
}

/* Of the values that PART of NODE reads.  A negation's mask is not in it.  */
hashval_t
hash_operands (const graph &g, const node &node, const_rtx part,
               const vec<hashval_t> &hashes)
{
  hashval_t sum = 0;
  for (unsigned i = 0; i < node.operand_count; i++)
    if (reg_mentioned_p (g.value_read (node, i).reg, part))
      sum += hashes[g.operand_of (node, i).value];
  return sum;
}

bool
compares_twins_p (const graph &g, const node &node,
                  const vec<hashval_t> &hashes)
{
  auto hash_of
      = [&] (const_rtx side) { return hash_operands (g, node, side, hashes); };
  subrtx_iterator::array_type parts;
  FOR_EACH_SUBRTX (it, parts, computation_of (node), NONCONST)
    if ((COMPARISON_P (*it) || GET_CODE (*it) == COMPARE)
        && node.operand_count > 1 && hash_of (XEXP (*it, 0))
        && hash_of (XEXP (*it, 0)) == hash_of (XEXP (*it, 1)))
      return true;
  return false;
}

} // namespace

rtx_insn *
find_comparison_of_twins (const graph &g)
{
  if (!flag_trapping_math)
    return nullptr;
  auto_vec<hashval_t> hashes (g.values.length ());
  for (unsigned i = 0; i < g.values.length (); i++)
    hashes.quick_push (
        g.constant_of (g.values[i].root) ? 0 : iterative_hash_hashval_t (i, 0));
  for (const node &node : g.nodes)
    {
      if (!node.operand_count)
        continue;
      if (compares_twins_p (g, node, hashes))
        return node.insn;
      if (node.result == NONE)
        continue;
      rtx computation = computation_of (node);
      hashval_t operands = hash_operands (g, node, computation, hashes);
      hashval_t operations = hash_operations (computation);
      if (operands)
        hashes[node.result]
            = operations ? iterative_hash_hashval_t (operands, operations)
                         : operands;
    }
  return nullptr;
}

} // namespace fnegfold
