/* What the target can do in one address or one instruction.  Each question is
   put to the machine description as a piece of RTL.  */

#include "passes/address/target.h"
#include "passes/address/core/linear.h"

namespace
{

/* A pseudo of BITS bits; null if no mode has that size.  */
rtx
some_register (unsigned bits, unsigned number)
{
  scalar_int_mode mode;
  if (!int_mode_for_size (bits, 0).exists (&mode))
    return NULL_RTX;
  return gen_raw_REG (mode, LAST_VIRTUAL_REGISTER + 1 + number);
}

/* SHAPE without its negation, or null.  In an address, RTL spells a shift as a
   multiplication.  */
rtx
operand_rtx (unsigned bits, const operand_shape &shape, bool in_address)
{
  rtx operand = some_register (bits, 0);
  if (!operand)
    return NULL_RTX;
  machine_mode mode = GET_MODE (operand);
  if (shape.from_bits)
    {
      rtx narrow = some_register (shape.from_bits, 0);
      if (!narrow)
        return NULL_RTX;
      operand = gen_rtx_fmt_e (shape.is_signed ? SIGN_EXTEND : ZERO_EXTEND,
                               mode, narrow);
    }
  if (!shape.shift)
    return operand;
  if (in_address)
    return gen_rtx_MULT (mode, operand,
                         gen_int_mode (HOST_WIDE_INT_1U << shape.shift, mode));
  return gen_rtx_ASHIFT (mode, operand, GEN_INT (shape.shift));
}

bool
instruction_p (rtx source)
{
  rtx result = gen_raw_REG (GET_MODE (source), LAST_VIRTUAL_REGISTER + 4);
  rtx_insn *insn = as_a<rtx_insn *> (rtx_alloc (INSN));
  memset (&insn->u, 0, RTX_CODE_SIZE (INSN) - RTX_HDR_SIZE);
  PATTERN (insn) = gen_rtx_SET (result, source);
  int clobbers = 0;
  return recog (PATTERN (insn), insn, &clobbers) >= 0;
}

} // namespace

bool
target_suits_addresses_p ()
{
#if !OPFUSE_AARCH64
  /* Costs are instructions, which tell the size only if all are as long.  */
  if (optimize_size)
    return false;
#endif
  return TYPE_PRECISION (sizetype) == LINEAR_PRECISION;
}

bool
target_address_p (tree ref, const operand_shape *index, int64_t offset)
{
  addr_space_t space = TYPE_ADDR_SPACE (TREE_TYPE (ref));
  scalar_int_mode mode = targetm.addr_space.address_mode (space);
  rtx address = some_register (GET_MODE_BITSIZE (mode), 1);
  if (index)
    {
      rtx operand = operand_rtx (GET_MODE_BITSIZE (mode), *index, true);
      if (!operand || index->negated)
        return false;
      address = gen_rtx_PLUS (mode, operand, address);
    }
  if (offset)
    address = gen_rtx_PLUS (mode, address, gen_int_mode (offset, mode));
  /* An aggregate is moved in pieces, each at an offset from one register.  */
  tree type = TREE_TYPE (ref);
  if (AGGREGATE_TYPE_P (type) || TYPE_MODE (type) == BLKmode)
    return !index && memory_address_addr_space_p (word_mode, address, space);
  return memory_address_addr_space_p (TYPE_MODE (type), address, space);
}

bool
target_operand_p (unsigned bits, const operand_shape &shape)
{
  rtx operand = operand_rtx (bits, shape, false);
  return operand
         && instruction_p (shape.negated
                               ? gen_rtx_NEG (GET_MODE (operand), operand)
                               : operand);
}

bool
target_add_p (unsigned bits, const operand_shape &shape)
{
  rtx operand = operand_rtx (bits, shape, false);
  if (!operand)
    return false;
  machine_mode mode = GET_MODE (operand);
  rtx other = some_register (bits, 1);
  return instruction_p (shape.negated ? gen_rtx_MINUS (mode, other, operand)
                                      : gen_rtx_PLUS (mode, operand, other));
}

bool
target_add_constant_p (unsigned bits, int64_t constant)
{
  rtx other = some_register (bits, 0);
  return other
         && instruction_p (
             gen_rtx_PLUS (GET_MODE (other), other,
                           gen_int_mode (constant, GET_MODE (other))));
}

bool
target_multiply_add_p (unsigned bits)
{
  rtx factor = some_register (bits, 0);
  if (!factor)
    return false;
  machine_mode mode = GET_MODE (factor);
  rtx product = gen_rtx_MULT (mode, factor, some_register (bits, 1));
  return instruction_p (gen_rtx_PLUS (mode, product, some_register (bits, 2)));
}

bool
target_pairs_p (int64_t size)
{
  /* The hook exists to bring together what a peephole will pair.  */
  return targetm.sched.fusion_priority && flag_peephole2
         && (size == 4 || size == 8 || size == 16);
}

bool
target_near_p (tree a, tree b, int64_t distance)
{
  /* Offsets below this are too small to be a reason for a second base, even if
     the target has no address for some of them.  */
  const uint64_t near = 256;
  return absu_hwi (distance) < near || target_address_p (b, nullptr, distance)
         || target_address_p (a, nullptr, -(uint64_t)distance);
}

bool
integer_register_p (tree name)
{
  return INTEGRAL_TYPE_P (TREE_TYPE (name))
         || POINTER_TYPE_P (TREE_TYPE (name));
}

bool
target_can_keep_p (unsigned values)
{
  const unsigned temporaries = 10;
  return values + temporaries <= target_avail_regs;
}
