/* Following a pointer back to the objects that GCC can see.  */

#include "passes/address/room.h"

namespace
{

/* Of the definitions that lead to one pointer.  */
const unsigned MAX_ORIGINS = 32;

/* Array syntax in a prototype becomes this attribute.  */
bool
sized_parameters_p ()
{
  return lookup_attribute ("access", TYPE_ATTRIBUTES (TREE_TYPE (cfun->decl)));
}

bool
sized_result_p (gcall *call)
{
  return gimple_call_internal_p (call) || gimple_call_builtin_p (call)
         || lookup_attribute ("alloc_size",
                              TYPE_ATTRIBUTES (gimple_call_fntype (call)));
}

bool
has_room_p (tree pointer, HOST_WIDE_INT bytes, hash_set<tree> &seen)
{
  if (TREE_CODE (pointer) == ADDR_EXPR)
    {
      tree object = TREE_OPERAND (pointer, 0);
      while (TREE_CODE (object) == ARRAY_REF)
        object = TREE_OPERAND (object, 0);
      return TREE_CODE (object) == MEM_REF
                 ? has_room_p (TREE_OPERAND (object, 0), bytes, seen)
                 : int_size_in_bytes (TREE_TYPE (object)) >= bytes;
    }
  if (TREE_CODE (pointer) != SSA_NAME || seen.elements () > MAX_ORIGINS)
    return false;
  if (seen.add (pointer))
    return true;
  if (SSA_NAME_IS_DEFAULT_DEF (pointer))
    return !sized_parameters_p ();

  gimple *def = SSA_NAME_DEF_STMT (pointer);
  if (gphi *phi = dyn_cast<gphi *> (def))
    {
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
        if (!has_room_p (gimple_phi_arg_def (phi, i), bytes, seen))
          return false;
      return true;
    }
  if (gcall *call = dyn_cast<gcall *> (def))
    return !sized_result_p (call);
  if (!is_gimple_assign (def))
    return false;
  tree_code code = gimple_assign_rhs_code (def);
  return gimple_assign_load_p (def)
         || ((code == POINTER_PLUS_EXPR || code == SSA_NAME
              || code == ADDR_EXPR)
             && has_room_p (gimple_assign_rhs1 (def), bytes, seen));
}

} // namespace

bool
has_room_p (tree pointer, HOST_WIDE_INT bytes)
{
  hash_set<tree> seen;
  return has_room_p (pointer, bytes, seen);
}
