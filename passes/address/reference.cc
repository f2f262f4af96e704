/* Taking memory references apart, and giving them a new address.  */

#include "passes/address/reference.h"
#include "passes/address/dump.h"
#include "passes/common/dead-code.h"
#include "passes/common/definition.h"
#include "plugin/floating-point.h"
#include "plugin/workarounds/workarounds.h"

namespace
{

tree
add_offsets (tree a, tree b)
{
  return a && b ? build2 (PLUS_EXPR, sizetype, a, b) : a ? a : b;
}

/* Whether REF only selects members and elements of its base.  */
bool
plain_path_p (tree ref)
{
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == VIEW_CONVERT_EXPR || TREE_CODE (ref) == BIT_FIELD_REF
        || (TREE_CODE (ref) == COMPONENT_REF
            && DECL_BIT_FIELD_TYPE (TREE_OPERAND (ref, 1))))
      return false;
  return true;
}

/* Whether REF covers all the bytes of its type.  A C++ base class need not: the
   next member may be in its padding.  */
bool
fills_type_p (tree ref)
{
  tree size = TYPE_SIZE (TREE_TYPE (ref));
  return size && tree_fits_shwi_p (size) && !integer_zerop (size)
         && !TREE_ADDRESSABLE (TREE_TYPE (ref))
         && (TREE_CODE (ref) != COMPONENT_REF
             || tree_int_cst_equal (DECL_SIZE (TREE_OPERAND (ref, 1)), size));
}

bool
indirect_p (tree base)
{
  return TREE_CODE (base) == MEM_REF || TREE_CODE (base) == TARGET_MEM_REF;
}

/* Whether VARIABLE shares its storage with another symbol.  GCC sees that
   between direct accesses, but not always through a new pointer.  */
bool
has_other_name_p (tree variable)
{
  varpool_node *node
      = is_global_var (variable) ? varpool_node::get (variable) : nullptr;
  return node && (node->alias || node->has_aliases_p ());
}

/* Whether GCC will not look at how CALL's pointers are made, to warn or to
   expand it, and whether statements can go ahead of CALL.  */
bool
takes_any_pointer_p (gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  if (gimple_call_internal_p (call)
      || (callee && fndecl_built_in_p (callee, BUILT_IN_NORMAL)))
    return gimple_call_builtin_p (call, BUILT_IN_PREFETCH);
  return !(gimple_call_flags (call) & ECF_RETURNS_TWICE)
         && !lookup_attribute ("access",
                               TYPE_ATTRIBUTES (gimple_call_fntype (call)));
}

} // namespace

bool
split_reference (tree ref, address_parts *parts)
{
  poly_int64 size, position;
  machine_mode mode;
  int is_unsigned, reversed = 0, is_volatile = 0;
  tree base = get_inner_reference (ref, &size, &position, &parts->offset, &mode,
                                   &is_unsigned, &reversed, &is_volatile);
  HOST_WIDE_INT bits;
  if (!position.is_constant (&bits) || bits % BITS_PER_UNIT != 0)
    return false;
  parts->constant = bits / BITS_PER_UNIT;

  /* That of a member array is left in the offset.  */
  if (parts->offset && TREE_CODE (parts->offset) == PLUS_EXPR
      && TREE_CODE (TREE_OPERAND (parts->offset, 1)) == INTEGER_CST)
    {
      parts->constant += TREE_INT_CST_LOW (TREE_OPERAND (parts->offset, 1));
      parts->offset = TREE_OPERAND (parts->offset, 0);
    }

  if (indirect_p (base))
    {
      if (TREE_CODE (TREE_OPERAND (base, 1)) != INTEGER_CST)
        return false;
      parts->constant += TREE_INT_CST_LOW (TREE_OPERAND (base, 1));
      if (TREE_CODE (base) == TARGET_MEM_REF)
        {
          tree index = TMR_INDEX (base);
          if (index && TMR_STEP (base))
            index = build2 (MULT_EXPR, sizetype, index, TMR_STEP (base));
          parts->offset = add_offsets (parts->offset,
                                       add_offsets (TMR_INDEX2 (base), index));
        }
      parts->pointer = TREE_OPERAND (base, 0);
    }
  else if (VAR_P (base))
    parts->pointer = build_fold_addr_expr (base);
  else
    return false;

  tree pointer = parts->pointer;
  if (TYPE_PRECISION (TREE_TYPE (pointer)) != LINEAR_PRECISION)
    return false;
  return TREE_CODE (pointer) == SSA_NAME
         || (TREE_CODE (pointer) == ADDR_EXPR
             && VAR_P (TREE_OPERAND (pointer, 0))
             && is_gimple_min_invariant (pointer)
             && !has_other_name_p (TREE_OPERAND (pointer, 0))
             && may_take_address_p (TREE_OPERAND (pointer, 0)));
}

auto_vec<tree *>
movable_references (gimple *stmt)
{
  auto_vec<tree *> refs;
  if (!gimple_assign_single_p (stmt) || !gimple_vuse (stmt)
      || gimple_has_volatile_ops (stmt) || stmt_could_throw_p (cfun, stmt))
    return refs;
  for (tree *ref :
       { gimple_assign_rhs1_ptr (stmt), gimple_assign_lhs_ptr (stmt) })
    if (REFERENCE_CLASS_P (*ref) && plain_path_p (*ref) && fills_type_p (*ref)
        && !may_be_nonaddressable_p (*ref) && !overstates_alignment_p (*ref))
      refs.safe_push (ref);
  return refs;
}

auto_vec<tree *>
passed_addresses (gimple *stmt)
{
  auto_vec<tree *> operands;
  auto consider = [&] (tree *operand) {
    gassign *def = *operand ? defining_assignment (*operand) : nullptr;
    if (def && POINTER_TYPE_P (TREE_TYPE (*operand))
        && !FUNC_OR_METHOD_TYPE_P (TREE_TYPE (TREE_TYPE (*operand)))
        && (gimple_assign_rhs_code (def) == POINTER_PLUS_EXPR
            || gimple_assign_rhs_code (def) == ADDR_EXPR))
      operands.safe_push (operand);
  };
  if (greturn *exit = dyn_cast<greturn *> (stmt))
    consider (gimple_return_retval_ptr (exit));
  else if (gimple_assign_single_p (stmt) && gimple_store_p (stmt))
    consider (gimple_assign_rhs1_ptr (stmt));
  else if (gasm *text = dyn_cast<gasm *> (stmt))
    for (unsigned i = 0; i < gimple_asm_ninputs (text); i++)
      consider (&TREE_VALUE (gimple_asm_input_op (text, i)));
  else if (gcall *call = dyn_cast<gcall *> (stmt))
    for (unsigned i = 0;
         takes_any_pointer_p (call) && i < gimple_call_num_args (call); i++)
      consider (gimple_call_arg_ptr (call, i));
  return operands;
}

void
rebase_address (gimple *stmt, tree *address, tree base, uint64_t offset,
                bitmap unused)
{
  dump_statement ("before", stmt);
  mark_used_names (stmt, unused);
  tree moved = make_ssa_name (TREE_TYPE (*address));
  if (SSA_NAME_PTR_INFO (*address))
    duplicate_ssa_name_ptr_info (moved, SSA_NAME_PTR_INFO (*address));
  gassign *sum
      = gimple_build_assign (moved, POINTER_PLUS_EXPR, base, size_int (offset));
  gimple_set_location (sum, gimple_location (stmt));
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  gsi_insert_before (&gsi, sum, GSI_SAME_STMT);
  *address = moved;
  update_stmt (stmt);
  dump_statement ("new", sum);
  dump_statement ("after", stmt);
}

void
rebase_reference (gimple *stmt, tree *ref, const new_address &address,
                  bitmap unused)
{
  dump_statement ("before", stmt);
  tree old = *ref;
  mark_used_names (stmt, unused);

  /* The type is now all that shows the alignment: a packed member has less
     than its type, and an element of an aligned array may have more.  */
  tree type = TREE_TYPE (old);
  unsigned alignment = get_object_alignment (old);
  if (alignment != TYPE_ALIGN (type))
    type = build_aligned_type (type, alignment);
  gcc_assert (TYPE_ALIGN (type) <= alignment);

  /* The type of the offset carries the alias set.  */
  tree constant
      = build_int_cst (reference_alias_ptr_type (old), address.offset);
  *ref = address.code == MEM_REF
             ? build2 (MEM_REF, type, address.base, constant)
             : build5 (TARGET_MEM_REF, type, address.base, constant,
                       address.index, address.step, NULL_TREE);
  if (TREE_CODE (address.base) == ADDR_EXPR)
    mark_addressable (TREE_OPERAND (address.base, 0));
  copy_warning (*ref, old);

  /* What "restrict" promised.  */
  tree old_base = old;
  while (handled_component_p (old_base))
    old_base = TREE_OPERAND (old_base, 0);
  if (indirect_p (old_base))
    {
      MR_DEPENDENCE_CLIQUE (*ref) = MR_DEPENDENCE_CLIQUE (old_base);
      MR_DEPENDENCE_BASE (*ref) = MR_DEPENDENCE_BASE (old_base);
    }
  update_stmt (stmt);
  dump_statement ("after", stmt);
}

void
inherit_points_to (tree derived, tree pointer)
{
  if (TREE_CODE (pointer) == ADDR_EXPR)
    {
      tree variable = get_base_address (TREE_OPERAND (pointer, 0));
      if (VAR_P (variable) && !has_other_name_p (variable))
        pt_solution_set_var (&get_ptr_info (derived)->pt, variable);
    }
  else if (SSA_NAME_PTR_INFO (pointer))
    {
      duplicate_ssa_name_ptr_info (derived, SSA_NAME_PTR_INFO (pointer));
      /* The alignment does not carry over.  */
      reset_flow_sensitive_info (derived);
    }
}
