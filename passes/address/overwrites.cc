/* Stores whose floating-point exceptions depend on what GCC cannot see.  */

#include "passes/address/overwrites.h"
#include "plugin/floating-point.h"
#include "plugin/report.h"

namespace
{

/* GCC does not expand a longer copy or fill into separate accesses.  */
const int MAX_BYTES = 256;

/* The bytes at each pointer of CALL, if it may become plain accesses.  An
   intrinsic loads its result, or stores its second argument.  */
int
size_of_call (gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  if (!callee || !fndecl_built_in_p (callee))
    return 0;
  unsigned count = gimple_call_num_args (call);
  if (!fndecl_built_in_p (callee, BUILT_IN_MD))
    return count == 3 && tree_fits_shwi_p (gimple_call_arg (call, 2))
               ? MIN (tree_to_shwi (gimple_call_arg (call, 2)), MAX_BYTES)
               : 0;
  tree value = gimple_call_lhs (call) || count < 2 ? gimple_call_lhs (call)
                                                   : gimple_call_arg (call, 1);
  return value ? int_size_in_bytes (TREE_TYPE (value)) : 0;
}

void
add_reference (tree ref, bool is_store, vec<touched_bytes> *found)
{
  if (!ref || is_gimple_reg (ref) || !(DECL_P (ref) || REFERENCE_CLASS_P (ref)))
    return;
  address_parts parts;
  if (split_reference (ref, &parts))
    found->safe_push (
        { parts, (int)MIN (int_size_in_bytes (TREE_TYPE (ref)), MAX_BYTES),
          is_store });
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
  if (loaded && TREE_CODE (loaded) == SSA_NAME)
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
    for (unsigned i = gimple_call_num_args (call); i-- > 0;)
      {
        tree argument = gimple_call_arg (call, i);
        add_reference (argument, false, &found);
        if (POINTER_TYPE_P (TREE_TYPE (argument)))
          if (int size = size_of_call (call))
            found.safe_push ({ { argument, NULL_TREE, 0 },
                               size,
                               i == 0 && !gimple_call_lhs (call) });
      }
  add_reference (gimple_get_lhs (stmt), true, &found);
  return found;
}

bool
overwrite_finder::note (gimple *stmt, const linear_form &address, int size,
                        bool is_store)
{
  bool is_used = !is_store && goes_into_arithmetic_p (gimple_get_lhs (stmt));
  bool stores_name = gimple_assign_single_p (stmt)
                     && TREE_CODE (gimple_assign_rhs1 (stmt)) == SSA_NAME;
  uint64_t terms = (uint64_t)(linear_hash_terms (&address) | 1) << 32;
  for (int i = 0; i < MIN (size, MAX_BYTES); i++)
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
                        "operation useless and drop its exceptions");
}
