/* Loops that access an object which GCC can see.

   Once it understands a loop's addresses, GCC makes pointers and stores of its
   own.  The pointers may outlive a local variable; see locals.h.  The stores
   may be too wide for a small object, and draw a warning although they never
   run.  So a loop may store only through pointers of which GCC cannot tell how
   much room is behind them.  */

#include "passes/extdist/known-objects.h"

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

/* Whether POINTER is only ever a parameter or a loaded pointer, plus offsets.
 */
bool
anonymous_p (tree pointer, hash_set<tree> &seen)
{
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
        if (!anonymous_p (gimple_phi_arg_def (phi, i), seen))
          return false;
      return true;
    }
  if (!is_gimple_assign (def))
    return false;
  tree_code code = gimple_assign_rhs_code (def);
  return gimple_assign_load_p (def)
         || ((code == POINTER_PLUS_EXPR || code == SSA_NAME)
             && anonymous_p (gimple_assign_rhs1 (def), seen));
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
  hash_set<tree> seen;
  return TREE_CODE (ref) == MEM_REF
         && anonymous_p (TREE_OPERAND (ref, 0), seen);
}

/* Whether REF is always the same part of a variable, and so needs no pointer.
 */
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
