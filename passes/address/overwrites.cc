/* Stores whose floating-point exceptions depend on what GCC cannot see.  */

#include "passes/address/overwrites.h"
#include "passes/common/unrolling.h"
#include "plugin/floating-point.h"
#include "plugin/report.h"

namespace
{

/* GCC does not expand a longer copy or fill into separate accesses.  */
const int MAX_BYTES = 256;

/* An SVE vector has no fixed size, and counts as the longest.  */
int
size_of_value (tree value)
{
  return MIN ((unsigned HOST_WIDE_INT)int_size_in_bytes (TREE_TYPE (value)),
              MAX_BYTES);
}

void
add_reference (tree ref, bool is_store, vec<touched_bytes> *found)
{
  if (!ref || is_gimple_reg (ref) || !(DECL_P (ref) || REFERENCE_CLASS_P (ref)))
    return;
  address_parts parts;
  if (split_reference (ref, &parts))
    found->safe_push ({ parts, size_of_value (ref), is_store });
}

/* The most bytes that CALL touches at one of its pointers.  An intrinsic moves
   no more than its result or one of its arguments.  */
int
size_of_call (gcall *call)
{
  if (block_call_p (call) && tree_fits_uhwi_p (gimple_call_arg (call, 2)))
    return MIN (tree_to_uhwi (gimple_call_arg (call, 2)), MAX_BYTES);
  if (gimple_call_internal_p (call)
      || !fndecl_built_in_p (gimple_call_fndecl (call), BUILT_IN_MD))
    return MAX_BYTES;
  int size
      = gimple_call_lhs (call) ? size_of_value (gimple_call_lhs (call)) : 0;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    size = MAX (size, size_of_value (gimple_call_arg (call, i)));
  return size;
}

void
add_arguments (gcall *call, vec<touched_bytes> *found)
{
  for (unsigned i = gimple_call_num_args (call); i-- > 0;)
    {
      tree argument = gimple_call_arg (call, i);
      add_reference (argument, false, found);
      if (POINTER_TYPE_P (TREE_TYPE (argument)) && inline_call_p (call))
        found->safe_push (
            { { argument, NULL_TREE, 0 },
              size_of_call (call),
              gimple_vdef (call) && (i == 0 || !block_call_p (call)) });
    }
}

void
add_operands (gasm *assembly, vec<touched_bytes> *found)
{
  for (unsigned i = 0; i < gimple_asm_ninputs (assembly); i++)
    add_reference (TREE_VALUE (gimple_asm_input_op (assembly, i)), false,
                   found);
  for (unsigned i = 0; i < gimple_asm_noutputs (assembly); i++)
    add_reference (TREE_VALUE (gimple_asm_output_op (assembly, i)), true,
                   found);
}

/* Whether GCC needs the operands of STMT, even if they are equal.  */
bool
arithmetic_p (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  if (!result || is_a<gphi *> (stmt) || !FLOAT_TYPE_P (TREE_TYPE (result)))
    return false;
  if (is_gimple_call (stmt))
    {
      combined_fn fn = gimple_call_combined_fn (stmt);
      return fn == CFN_FMA || fn == CFN_FMS || fn == CFN_FNMA || fn == CFN_FNMS;
    }
  tree_code code = gimple_assign_rhs_code (stmt);
  return code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR;
}

bool
goes_into_arithmetic_p (tree loaded)
{
  imm_use_iterator iter;
  use_operand_p use;
  if (TREE_CODE (loaded) == SSA_NAME)
    FOR_EACH_IMM_USE_FAST (use, iter, loaded)
      if (arithmetic_p (USE_STMT (use)))
        return true;
  return false;
}

/* Whether PARTS show what they come to: LEAF and a constant.  */
bool
evident_p (const address_parts &parts, tree leaf)
{
  tree pointer = parts.pointer;
  if (pointer != leaf && TREE_CODE (pointer) == SSA_NAME)
    if (auto *sum = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (pointer)))
      if (gimple_assign_rhs_code (sum) == POINTER_PLUS_EXPR
          && TREE_CODE (gimple_assign_rhs2 (sum)) == INTEGER_CST)
        pointer = gimple_assign_rhs1 (sum);
  return !parts.offset && operand_equal_p (pointer, leaf);
}

} // namespace

auto_vec<touched_bytes>
memory_touched_by (gimple *stmt)
{
  auto_vec<touched_bytes> found;
  if (!gimple_vuse (stmt))
    return found;
  if (gimple_assign_single_p (stmt))
    add_reference (gimple_assign_rhs1 (stmt), false, &found);
  else if (gcall *call = dyn_cast<gcall *> (stmt))
    add_arguments (call, &found);
  else if (gasm *assembly = dyn_cast<gasm *> (stmt))
    add_operands (assembly, &found);
  add_reference (gimple_get_lhs (stmt), true, &found);
  return found;
}

bool
overwrite_finder::meets_other_iteration_p (uint64_t key, uint64_t offset,
                                           bool is_store)
{
  bool existed;
  neighbours &seen = m_unrolled.get_or_insert (key, &existed);
  if (!existed)
    seen = { offset, false, false };
  seen.have_store |= is_store;
  seen.differ |= offset != seen.first_offset;
  return seen.have_store && seen.differ;
}

bool
overwrite_finder::note (gimple *stmt, const linear_form &address, int size,
                        bool is_store)
{
  bool is_exact = is_gimple_assign (stmt) && size < MAX_BYTES;
  bool is_used = !is_store && is_exact
                 && goes_into_arithmetic_p (gimple_assign_lhs (stmt));
  bool stores_name = gimple_assign_single_p (stmt)
                     && TREE_CODE (gimple_assign_rhs1 (stmt)) == SSA_NAME;
  uint64_t terms = (uint64_t)(linear_hash_terms (&address) | 1) << 32;
  const class loop *loop = gimple_bb (stmt)->loop_father;
  if (unrolled_later_p (loop)
      && meets_other_iteration_p (terms | loop->num, address.constant,
                                  is_store))
    return true;
  for (int i = 0; i < size; i++)
    {
      uint64_t byte = terms | (uint32_t)(address.constant + i);
      content *held = m_stored.get (byte);
      if (held && (is_store ? *held != USED_VALUE : !is_used || *held == OTHER))
        return true;
      if (is_store)
        m_stored.put (byte, stores_name ? UNUSED_VALUE : OTHER);
      else if (held)
        *held = USED_VALUE;
    }
  return false;
}

bool
may_lose_exceptions_p (const code_layout &layout)
{
  if (!raises_exceptions_p (cfun))
    return false;
  form_reader reader (layout, THROUGH_INTEGERS);
  struct access
  {
    gimple *stmt;
    linear_form address;
    int size;
    bool is_store;
  };
  auto_vec<access> accesses;
  /* GCC knows all about constant offsets from a pointer, unless one of them is
     what remains when indices cancel.  */
  auto_bitmap obscured;
  bitmap_tree_view (obscured);
  for (gimple *stmt : layout.statements ())
    {
      linear_form address;
      for (const touched_bytes &it : memory_touched_by (stmt))
        if (reader.read (it.parts, stmt, TO_THE_LEAVES, &address)
            && address.count > 0)
          {
            accesses.safe_push ({ stmt, address, it.size, it.is_store });
            uint32_t leaf = address.terms[0].leaf;
            if (address.count == 1 && !evident_p (it.parts, reader.leaf (leaf)))
              bitmap_set_bit (obscured, leaf);
          }
    }

  overwrite_finder finder;
  for (const access &it : accesses)
    if ((it.address.count > 1
         || bitmap_bit_p (obscured, it.address.terms[0].leaf))
        && finder.note (it.stmt, it.address, it.size, it.is_store))
      {
        report_overwrite (it.stmt);
        return true;
      }
  return false;
}

void
report_overwrite (gimple *stmt)
{
  report_refusal (stmt, "addresses stay, lest GCC find a floating-point "
                        "operation useless, here or as it unrolls a loop, "
                        "and drop its exceptions");
}
