/* Stores whose floating-point exceptions depend on what GCC cannot see.  */

#include "passes/address/overwrites.h"
#include "plugin/floating-point.h"
#include "plugin/report.h"

namespace
{

const int MAX_VALUE_BYTES = 64;

bool
only_stored_p (tree name)
{
  imm_use_iterator iter;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, iter, name)
    if (!is_gimple_debug (USE_STMT (use)) && !gimple_store_p (USE_STMT (use)))
      return false;
  return true;
}

/* Whether GCC could drop or fold arithmetic by following a store of VALUE.  */
bool
worth_following_p (tree value)
{
  if (TREE_CODE (value) != SSA_NAME)
    return CONSTANT_CLASS_P (value);
  gimple *def = SSA_NAME_DEF_STMT (value);
  return !gimple_nop_p (def) && !gimple_assign_load_p (def)
         && only_stored_p (value);
}

} // namespace

bool
overwrite_finder::note (gimple *stmt, tree *ref, const linear_form &address)
{
  bool is_store = ref == gimple_assign_lhs_ptr (stmt);
  tree value = gimple_assign_rhs1 (stmt);
  bool is_followed = is_store && worth_following_p (value);
  uint64_t block = (uint64_t)gimple_bb (stmt)->index << 32;
  uint32_t start
      = wide_key::hash (linear_hash_terms (&address)) + address.constant;
  int size = MIN (int_size_in_bytes (TREE_TYPE (*ref)), MAX_VALUE_BYTES);
  for (int i = 0; i < size; i++)
    {
      tree &held = m_unread.get_or_insert (block | (start + i));
      if (held && is_store != CONSTANT_CLASS_P (held))
        return true;
      held = is_followed ? value : NULL_TREE;
    }
  return false;
}

bool
may_lose_exceptions_p (const code_layout &layout, form_reader &reader)
{
  if (!uses_float_environment_p (cfun))
    return false;
  overwrite_finder finder;
  basic_block has_store = nullptr;
  for (gimple *stmt : layout.statements ())
    for (tree *ref : movable_references (stmt))
      {
        if (gimple_store_p (stmt))
          has_store = gimple_bb (stmt);
        address_parts parts;
        linear_form address;
        if (has_store == gimple_bb (stmt) && split_reference (*ref, &parts)
            && reader.read (parts, stmt, TO_THE_LEAVES, &address)
            && finder.note (stmt, ref, address))
          {
            report_overwrite (stmt);
            return true;
          }
      }
  return false;
}

void
report_overwrite (gimple *stmt)
{
  report_refusal (stmt, "addresses stay, lest GCC find a floating-point "
                        "operation useless and drop its exceptions");
}
