/* A small instruction selector, for estimates.  It asks the target which
   extensions, shifts and products fold into an addition or an address, so on
   AArch64 p[i] is free and p[i + 1] takes one instruction.  */

#include "passes/address/selector.h"

namespace
{

tree
integer_constant (const graph_value &value)
{
  return value.holder && TREE_CODE (value.holder) == INTEGER_CST ? value.holder
                                                                 : NULL_TREE;
}

unsigned
bits (const graph_value &value)
{
  return TYPE_PRECISION (value.type);
}

/* The bits of the register in which VALUE is computed.  */
unsigned
register_bits (const graph_value &value)
{
  return MAX (bits (value), 32);
}

} // namespace

value_id
instruction_selector::skip_copies (value_id id) const
{
  while (m_graph[id].code == NOP_EXPR
         && bits (m_graph[m_graph[id].operands[0]]) == bits (m_graph[id]))
    id = m_graph[id].operands[0];
  return id;
}

bool
instruction_selector::extends_p (value_id id) const
{
  return m_graph[id].code == NOP_EXPR
         && bits (m_graph[m_graph[id].operands[0]]) < bits (m_graph[id]);
}

/* Whether RTL passes can merge the computation of ID into USER.  Only addresses
   reach across blocks, and not for an operand that is set in several places. */
bool
instruction_selector::adjacent_p (value_id id, gimple *user,
                                  bool in_address) const
{
  const graph_value &value = m_graph[id];
  if (!value.operands[0] || value.hoisted_to
      || (value.will_move_to && value.site != user)
      || m_layout.span (value.site) != m_layout.span (user))
    return false;
  gimple *source = m_graph[value.operands[0]].site;
  return gimple_bb (value.site) == gimple_bb (user)
         || (in_address
             && !(extends_p (id) && source && is_a<gphi *> (source)));
}

/* Finds the most of ID's computation that USER can do itself, as TEST judges
   the shapes.  Returns the value that USER then reads, or zero if TEST accepts
   nothing.  */
template <typename Test>
value_id
instruction_selector::absorb (value_id id, gimple *user, bool in_address,
                              Test test) const
{
  operand_shape shape = {};
  for (value_id best = 0;; id = m_graph[id].operands[0])
    {
      if (test (shape))
        best = id;
      id = skip_copies (id);
      if (shape.from_bits || !adjacent_p (id, user, in_address))
        return best;

      const graph_value &value = m_graph[id],
                        &inner = m_graph[value.operands[0]];
      tree constant = integer_constant (m_graph[value.operands[1]]);
      if (value.code == NEGATE_EXPR && !shape.negated)
        shape.negated = true;
      else if (value.code == MULT_EXPR && constant && integer_pow2p (constant))
        shape.shift += tree_log2 (constant);
      else if (value.code == LSHIFT_EXPR && constant)
        shape.shift += TREE_INT_CST_LOW (constant) % LINEAR_PRECISION;
      else if (extends_p (id))
        {
          shape.from_bits = bits (inner);
          shape.is_signed = !TYPE_UNSIGNED (inner.type);
        }
      else
        return best;
      if (shape.shift >= bits (value))
        return best;
    }
}

/* Whether the extension ID comes with the instruction that makes its operand: a
   load, another extension, or one that clears the upper half of a register.  */
bool
instruction_selector::free_extension_p (value_id id) const
{
  const graph_value &narrow = m_graph[m_graph[id].operands[0]];
  if (!narrow.holder || !narrow.site || !is_gimple_assign (narrow.site)
      || !has_single_use (narrow.holder))
    return false;
  if (narrow.code == NOP_EXPR)
    return extends_p (m_graph[id].operands[0]);
  return gimple_assign_load_p (narrow.site)
         || (TYPE_UNSIGNED (narrow.type) && bits (narrow) == 32);
}

selection
instruction_selector::for_product (value_id id) const
{
  const graph_value &value = m_graph[id];
  selection product = { 1, { value.operands[0], value.operands[1] } };
  tree constant = integer_constant (m_graph[value.operands[1]]);
  if (constant && pow2p_hwi (TREE_INT_CST_LOW (constant) - 1))
    return product;

  /* Another constant has to be loaded, or takes several instructions.  */
  product.instructions += constant != NULL_TREE;
  /* The extensions of a widening multiplication are part of it.  */
  tree_code code = gimple_assign_rhs_code (value.site);
  if (code == WIDEN_MULT_EXPR || code == WIDEN_MULT_PLUS_EXPR
      || code == WIDEN_MULT_MINUS_EXPR)
    for (value_id &input : product.inputs)
      if (value.present && extends_p (input))
        input = m_graph[input].operands[0];
  return product;
}

selection
instruction_selector::for_addition (value_id id) const
{
  const graph_value &value = m_graph[id];
  const value_id *operands = value.operands;
  unsigned size = register_bits (value);
  if (tree constant = integer_constant (m_graph[operands[1]]))
    return { target_add_constant_p (size, TREE_INT_CST_LOW (constant)) ? 1u
                                                                       : 2u,
             { operands[0] } };
  if (integer_constant (m_graph[operands[0]]))
    return { 1, { operands[1] } };

  bool subtract = value.code == MINUS_EXPR;
  auto fits = [&] (operand_shape shape) {
    bool plain = !shape.from_bits && !shape.shift && !shape.negated;
    shape.negated ^= subtract;
    return !plain && target_add_p (size, shape);
  };
  for (int i = 1; i >= (subtract ? 1 : 0); i--)
    {
      if (value_id addend = absorb (operands[i], value.site, false, fits))
        return { 1, { operands[1 - i], addend } };

      value_id product = skip_copies (operands[i]);
      const graph_value &factors = m_graph[product];
      if (factors.code == MULT_EXPR && adjacent_p (product, value.site, false)
          && !integer_constant (m_graph[factors.operands[1]])
          && (!factors.holder || has_single_use (factors.holder))
          && target_multiply_add_p (size))
        {
          selection fused = for_product (product);
          fused.inputs[2] = operands[1 - i];
          return fused;
        }
    }
  return { 1, { operands[0], operands[1] } };
}

selection
instruction_selector::for_value (value_id id) const
{
  const graph_value &value = m_graph[id];
  auto fits = [&] (const operand_shape &shape) {
    return (shape.shift || shape.negated)
           && target_operand_p (register_bits (value), shape);
  };
  switch (value.code)
    {
    case ERROR_MARK:
      return {};

    case NOP_EXPR:
      return { extends_p (id) && !free_extension_p (id),
               { value.operands[0] } };

    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
    case MINUS_EXPR:
      return for_addition (id);

    case MULT_EXPR:
    case LSHIFT_EXPR:
    case NEGATE_EXPR:
      if (value_id input = absorb (id, value.site, false, fits))
        return { 1, { input } };
      if (value.code == MULT_EXPR)
        return for_product (id);
      break;

    default:
      break;
    }
  return { 1, { value.operands[0], value.operands[1] } };
}

/* INDEX without a constant that is added to it, if that can move to the offset
   in REF's address.  */
value_id
instruction_selector::skip_displacement (value_id index, tree ref,
                                         gimple *at) const
{
  const operand_shape plain = {};
  value_id id = skip_copies (index);
  const graph_value &sum = m_graph[id];
  tree constant = integer_constant (m_graph[sum.operands[1]]);
  if (sum.code == PLUS_EXPR && constant && bits (sum) == LINEAR_PRECISION
      && adjacent_p (id, at, true)
      && target_address_p (ref, &plain, TREE_INT_CST_LOW (constant)))
    return sum.operands[0];
  return index;
}

/* If INDEX is a value plus a constant, and serves REF alone, returns that
   value.  GCC expands p + (x + 1) as (p + x) + 1.  */
value_id
instruction_selector::displaced (value_id index, tree ref, gimple *at) const
{
  const graph_value &sum = m_graph[index];
  tree constant = integer_constant (m_graph[sum.operands[1]]);
  return sum.code == PLUS_EXPR && constant && sum.holder
                 && has_single_use (sum.holder) && adjacent_p (index, at, false)
                 && target_address_p (ref, nullptr, TREE_INT_CST_LOW (constant))
             ? sum.operands[0]
             : 0;
}

/* If ID is an extension that an addition can do, returns what is extended.  */
value_id
instruction_selector::extended_addend (value_id id) const
{
  if (!extends_p (id))
    return 0;
  value_id narrow = m_graph[id].operands[0];
  operand_shape shape = { bits (m_graph[narrow]),
                          !TYPE_UNSIGNED (m_graph[narrow].type), 0, false };
  return target_add_p (LINEAR_PRECISION, shape) ? narrow : 0;
}

selection
instruction_selector::for_address (value_id base, int64_t offset, tree ref,
                                   gimple *at, bool repeated) const
{
  value_id id = skip_copies (base);
  const graph_value &sum = m_graph[id];
  if (sum.code == POINTER_PLUS_EXPR && adjacent_p (id, at, true))
    {
      tree constant = integer_constant (m_graph[sum.operands[1]]);
      if (constant
          && target_address_p (ref, nullptr,
                               offset + TREE_INT_CST_LOW (constant)))
        return { 0, { sum.operands[0] } };

      if (value_id index = displaced (sum.operands[1], ref, at))
        {
          if (value_id narrow = extended_addend (index))
            return { 1, { sum.operands[0], narrow } };
          if (value_id shared = m_graph.nearby_sum (sum.operands[0], index, at))
            return { 0, { shared } };
        }

      /* An extension with several uses is not folded.  */
      auto fits = [&] (const operand_shape &shape) {
        return !(repeated && shape.from_bits)
               && target_address_p (ref, &shape, offset);
      };
      if (value_id index
          = constant ? 0 : absorb (sum.operands[1], at, true, fits))
        return { 0, { sum.operands[0], skip_displacement (index, ref, at) } };
    }
  return { !target_address_p (ref, nullptr, offset), { base } };
}
