/* Which accesses may be to the current function's own variables.  */

#include "passes/address/locals.h"

local_objects::local_objects (function *fn)
{
  unsigned i;
  tree variable;
  FOR_EACH_LOCAL_DECL (fn, i, variable)
    if (auto_var_p (variable) && may_be_aliased (variable))
      {
        bitmap_set_bit (m_variables, DECL_PT_UID (variable));
        m_any_escapes
            |= pt_solution_includes (&fn->gimple_df->escaped, variable);
      }
}

bool
local_objects::may_contain_p (tree ref) const
{
  tree base = get_base_address (ref);
  if (DECL_P (base))
    return auto_var_p (base);
  if (TREE_CODE (base) != MEM_REF && TREE_CODE (base) != TARGET_MEM_REF)
    return false;
  tree pointer = TREE_OPERAND (base, 0);
  if (TREE_CODE (pointer) != SSA_NAME)
    return TREE_CODE (pointer) == ADDR_EXPR
               ? may_contain_p (TREE_OPERAND (pointer, 0))
               : !bitmap_empty_p (m_variables);

  /* A pointer that is loaded now may be forwarded from a store later.  */
  const ptr_info_def *info = SSA_NAME_PTR_INFO (pointer);
  if (!info || info->pt.anything || info->pt.ipa_escaped)
    return !bitmap_empty_p (m_variables);
  return (info->pt.escaped && m_any_escapes)
         || (info->pt.vars && bitmap_intersect_p (info->pt.vars, m_variables));
}
