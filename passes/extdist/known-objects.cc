/* Loops that access an object which GCC can see.

   Once it understands a loop's addresses, GCC makes pointers and stores of its
   own.  The pointers may outlive a local variable; see locals.h.  The stores
   may be too wide for a small object, and draw a warning although they never
   run.  So a loop may store only through pointers of which GCC cannot tell how
   much room is behind them.

   GCC also bounds a loop by the arrays that it steps through.  But it merges
   two loads of one address whatever their types, so a member array's bound may
   be that of a load which never runs.  */

#include "passes/extdist/known-objects.h"
#include "passes/address/layout.h"
#include "passes/address/room.h"

namespace
{

/* Of the definitions that lead to one subscript.  */
const unsigned MAX_DEPTH = 6;

/* Whether INDEX is fixed in LOOP, or made of a value that LOOP loads.  Either
   way it says nothing of the loop's length.  */
bool
never_steps_p (class loop *loop, tree index, unsigned depth = 0)
{
  if (!varies_in_loop_p (loop, index))
    return depth == 0;
  gimple *def = SSA_NAME_DEF_STMT (index);
  if (!is_gimple_assign (def) || depth == MAX_DEPTH)
    return false;
  return gimple_assign_load_p (def)
         || std::any_of (gimple_ops (def) + 1,
                         gimple_ops (def) + gimple_num_ops (def),
                         [&] (tree operand) {
                           return never_steps_p (loop, operand, depth + 1);
                         });
}

bool
whole_variable_p (tree array)
{
  tree base = get_base_address (array);
  return !handled_component_p (array) && DECL_P (base)
         && types_compatible_p (TREE_TYPE (array), TREE_TYPE (base));
}

/* Only the bound of a whole variable is sure to be that of the object.  */
bool
has_doubtful_bound_p (class loop *loop, tree ref)
{
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF && array_ref_up_bound (ref)
        && !whole_variable_p (TREE_OPERAND (ref, 0))
        && !never_steps_p (loop, TREE_OPERAND (ref, 1)))
      return true;
  return false;
}

/* A member array has a size of its own, wherever it is.  */
bool
unknown_size_p (tree ref)
{
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF
        && TREE_CODE (TREE_OPERAND (ref, 1)) != INTEGER_CST
        && array_ref_up_bound (ref))
      return false;
  return TREE_CODE (ref) == MEM_REF
         && has_room_p (TREE_OPERAND (ref, 0), HOST_WIDE_INT_MAX);
}

/* Whether REF is a fixed part of a variable, and so needs no pointer.  */
bool
fixed_p (tree ref)
{
  poly_int64 offset;
  tree base = get_addr_base_and_unit_offset (ref, &offset);
  return base && DECL_P (base);
}

const char *
known_object_in (gimple *stmt, const local_objects &locals)
{
  if (!gimple_assign_single_p (stmt) || !gimple_vuse (stmt))
    return nullptr;
  tree to = gimple_assign_lhs (stmt), from = gimple_assign_rhs1 (stmt);
  bool stores = gimple_store_p (stmt) && !fixed_p (to);
  bool loads = gimple_assign_load_p (stmt) && !fixed_p (from);
  if ((stores && locals.may_contain_p (to))
      || (loads && locals.may_contain_p (from)))
    return "the loop may access a local array";
  if (stores && !unknown_size_p (to))
    return "the loop may store to an object of known size";
  if (loads && has_doubtful_bound_p (gimple_bb (stmt)->loop_father, from))
    return "the loop steps through a member array";
  return nullptr;
}

} // namespace

const char *
known_object_in (class loop *loop, const local_objects &locals)
{
  const char *reason = nullptr;
  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (auto gsi = gsi_start_bb (body[i]); !reason && !gsi_end_p (gsi);
         gsi_next (&gsi))
      reason = known_object_in (gsi_stmt (gsi), locals);
  free (body);
  return reason;
}
