/* Keeping the floating-point exceptions of code that has been unrolled.

   The loop does every operation, and raises its exceptions.  In straight-line
   code, GCC's RTL passes may find that a result is never used, or that the
   operands are constants.  An empty asm then uses the result, or hides an
   operand.  A store to a variable or a branch is not trusted to be a use, nor
   is one that only some paths reach.  Nor is a load trusted to be unknown, if
   it is from a local or follows any store of a constant.  A store through a
   pointer that another may overwrite is made volatile.  The operand of a mask
   is hidden, and so is a vector that is joined from several results.  */

#include "passes/vunroll/exceptions.h"
#include "passes/common/definition.h"
#include "passes/common/opaque-copy.h"
#include "passes/vunroll/walk.h"

namespace
{

const unsigned MAX_LATER_ACCESSES = 128;
const int MAX_VIEWS = 8;

/* SVE's predicates, complex numbers and vectors that the target lacks have no
   constraint here.  */
bool
fits_register_p (tree name)
{
  machine_mode mode = TYPE_MODE (TREE_TYPE (name));
  if (VECTOR_TYPE_P (TREE_TYPE (name)) && !VECTOR_MODE_P (mode))
    return false;
  return mode != BLKmode && !COMPLEX_MODE_P (mode)
         && GET_MODE_CLASS (mode) != MODE_VECTOR_BOOL;
}

char
constraint_for (tree type)
{
  return VECTOR_TYPE_P (type) || FLOAT_TYPE_P (type) ? 'w' : 'r';
}

/* In GIMPLE many intrinsics seem to touch memory, but their insns do not.  */
bool
register_intrinsic_p (gimple *stmt)
{
  if (!intrinsic_p (stmt))
    return false;
  for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
    if (POINTER_TYPE_P (TREE_TYPE (gimple_call_arg (stmt, i))))
      return false;
  return gimple_call_num_args (stmt) > 0;
}

bool
only_computes_p (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  return is_a<gphi *> (stmt)
         || (result && TREE_CODE (result) == SSA_NAME && !stmt_ends_bb_p (stmt)
             && (register_intrinsic_p (stmt)
                 || (!gimple_vdef (stmt) && !gimple_has_side_effects (stmt))));
}

/* What STMT stores to or, if it is a load, reads; or null.  For an intrinsic
   that stores lanes, only the first byte.  */
tree
accessed_memory (gimple *stmt)
{
  if (gimple_assign_single_p (stmt) && gimple_vuse (stmt)
      && !gimple_clobber_p (stmt))
    return gimple_op (stmt, !gimple_store_p (stmt));
  if (!intrinsic_p (stmt) || !gimple_vdef (stmt) || gimple_call_lhs (stmt)
      || gimple_call_num_args (stmt) < 2
      || !POINTER_TYPE_P (TREE_TYPE (gimple_call_arg (stmt, 0))))
    return NULL_TREE;
  tree type = TREE_TYPE (gimple_call_arg (stmt, 1));
  if (gimple_call_num_args (stmt) > 2 || int_size_in_bytes (type) < 0)
    type = char_type_node;
  return fold_build2 (MEM_REF, type, unshare_expr (gimple_call_arg (stmt, 0)),
                      null_pointer_node);
}

/* Whether STMT has an effect that GCC's RTL passes must keep.  They follow a
   variable through the whole function, so any store to one may turn out to be
   dead, and with it a branch.  They also delete an intrinsic that GIMPLE keeps
   without a result.  */
bool
has_lasting_effect_p (gimple *stmt)
{
  if (tree target = gimple_vdef (stmt) ? accessed_memory (stmt) : NULL_TREE)
    return !DECL_P (get_base_address (target));
  if (auto *assembly = dyn_cast<gasm *> (stmt))
    return gimple_asm_volatile_p (assembly);
  return is_a<greturn *> (stmt)
         || (real_call_p (stmt) && !only_computes_p (stmt));
}

/* The result of STMT, if that may raise exceptions.  So may a function of the
   user's that returns an integer.  */
tree
raising_result (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  return real_call_p (stmt) && only_computes_p (stmt)
                 && !gimple_call_internal_p (stmt)
                 && !gimple_call_builtin_p (stmt)
                 && INTEGRAL_TYPE_P (TREE_TYPE (result))
                 && fits_register_p (result)
             ? result
             : arithmetic_result (stmt);
}

bool
leads_to_p (basic_block from, basic_block to)
{
  return dominated_by_p (CDI_POST_DOMINATORS, from, to);
}

/* Whether USE stays with its definition, whichever branches GCC finds to be
   decided.  A phi may get another value before a later block reads it.  */
bool
inevitable_p (use_operand_p use)
{
  gimple *def = SSA_NAME_DEF_STMT (USE_FROM_PTR (use));
  basic_block place = gimple_bb (USE_STMT (use));
  if (auto *phi = dyn_cast<gphi *> (USE_STMT (use)))
    {
      edge taken = gimple_phi_arg_edge (phi, PHI_ARG_INDEX_FROM_USE (use));
      place = taken->src;
      if (EDGE_COUNT (place->succs) > 2)
        return false;
      for (edge other : place->succs)
        if (other != taken && !leads_to_p (other->dest, place))
          return false;
    }
  return is_a<gphi *> (def)
             ? gimple_bb (def) == place
             : gimple_bb (def) && leads_to_p (gimple_bb (def), place);
}

/* Adds to LIVE the names that STMT needs, however indirectly.  */
void
mark_live (gimple *stmt, bitmap live)
{
  auto_vec<gimple *, 16> work;
  work.quick_push (stmt);
  while (!work.is_empty ())
    {
      gimple *user = work.pop ();
      ssa_op_iter iter;
      use_operand_p use;
      FOR_EACH_PHI_OR_STMT_USE (use, user, iter, SSA_OP_USE)
        {
          tree name = USE_FROM_PTR (use);
          if (TREE_CODE (name) == SSA_NAME && inevitable_p (use)
              && bitmap_set_bit (live, SSA_NAME_VERSION (name)))
            work.safe_push (SSA_NAME_DEF_STMT (name));
        }
    }
}

void
use_dead_results (const vec<gimple *> &statements, block_set &select_arms)
{
  if (statements.is_empty ())
    return;
  calculate_dominance_info (CDI_POST_DOMINATORS);
  auto_bitmap live;
  bitmap_tree_view (live);
  for (gimple *stmt : statements)
    if (has_lasting_effect_p (stmt))
      mark_live (stmt, live);
  for (unsigned i = statements.length (); i-- > 0;)
    {
      gimple *stmt = statements[i];
      tree result = raising_result (stmt);
      if (!result || !only_computes_p (stmt)
          || bitmap_bit_p (live, SSA_NAME_VERSION (result))
          || select_arms.contains (gimple_bb (stmt)))
        continue;
      gimple_stmt_iterator it = gsi_for_stmt (stmt);
      gsi_insert_after (
          &it, build_opaque_use (result, constraint_for (TREE_TYPE (result))),
          GSI_SAME_STMT);
      mark_live (stmt, live);
    }
  free_dominance_info (CDI_POST_DOMINATORS);
}

/* GCC may know what was stored in a local.  */
bool
reads_only_constants_p (gimple *stmt)
{
  if (!gimple_assign_load_p (stmt))
    return !gimple_vuse (stmt) || register_intrinsic_p (stmt);
  tree base = get_base_address (gimple_assign_rhs1 (stmt));
  return auto_var_p (base)
         || (VAR_P (base) && TREE_READONLY (base) && TREE_STATIC (base));
}

void
hide (gimple *stmt, use_operand_p operand)
{
  tree name = USE_FROM_PTR (operand);
  tree hidden = make_ssa_name (TREE_TYPE (name));
  gimple_stmt_iterator it = gsi_for_stmt (stmt);
  gsi_insert_before (
      &it,
      build_opaque_copy (hidden, name, "", constraint_for (TREE_TYPE (name))),
      GSI_SAME_STMT);
  SET_USE (operand, hidden);
}

void
hide_result (gimple *stmt)
{
  tree name = gimple_get_lhs (stmt);
  tree hidden = make_ssa_name (TREE_TYPE (name));
  gimple_set_lhs (stmt, hidden);
  update_stmt (stmt);
  gimple_stmt_iterator it = gsi_for_stmt (stmt);
  gsi_insert_after (
      &it,
      build_opaque_copy (name, hidden, "", constraint_for (TREE_TYPE (name))),
      GSI_SAME_STMT);
}

/* The name whose bits NAME has.  */
tree
strip_views (tree name)
{
  for (int i = 0; i < MAX_VIEWS; i++)
    {
      gassign *def = defining_assignment (name);
      tree source = def && !size_of (def)
                        ? single_ssa_tree_operand (def, SSA_OP_USE)
                        : NULL_TREE;
      if (!source)
        break;
      name = source;
    }
  return name;
}

bool
smaller_p (tree first, tree second)
{
  return maybe_lt (GET_MODE_SIZE (TYPE_MODE (TREE_TYPE (first))),
                   GET_MODE_SIZE (TYPE_MODE (TREE_TYPE (second))));
}

tree_code
code_of (gimple *stmt)
{
  return is_gimple_assign (stmt) ? gimple_assign_rhs_code (stmt) : ERROR_MARK;
}

/* Whether STMT makes a vector of several values.  GCC drops the ones whose
   lanes are not read.  */
bool
joins_parts_p (gimple *stmt)
{
  switch (code_of (stmt))
    {
    case VEC_PERM_EXPR:
      return gimple_assign_rhs1 (stmt) != gimple_assign_rhs2 (stmt);
    case CONSTRUCTOR:
      return !uniform_vector_p (gimple_assign_rhs1 (stmt));
    case BIT_INSERT_EXPR:
    case VEC_PACK_TRUNC_EXPR:
    case VEC_PACK_FIX_TRUNC_EXPR:
    case VEC_PACK_FLOAT_EXPR:
      return true;
    default:
      return register_intrinsic_p (stmt) && gimple_call_num_args (stmt) > 1
             && smaller_p (gimple_call_arg (stmt, 0), gimple_get_lhs (stmt));
    }
}

/* Whether STMT is like x ^ x.  */
bool
repeats_operand_p (gimple *stmt)
{
  return get_gimple_rhs_class (code_of (stmt)) == GIMPLE_BINARY_RHS
         && strip_views (gimple_assign_rhs1 (stmt))
                == strip_views (gimple_assign_rhs2 (stmt));
}

/* Whether STMT is an operation that GCC does on all its operands, whatever it
   knows of some.  */
bool
needs_all_operands_p (gimple *stmt)
{
  return !intrinsic_p (stmt) && arithmetic_result (stmt)
         && FLOAT_TYPE_P (TREE_TYPE (gimple_get_lhs (stmt)))
         && (!is_gimple_call (stmt)
             || !gimple_call_internal_p (stmt, IFN_VCOND_MASK));
}

/* What is known of names, as the statements are taken in order.  */
class origins
{
public:
  /* If it MAY_HIDE, also hides operands that would let GCC fold STMT, or drop
     the arithmetic that leads to it.  */
  void note (gimple *stmt, bool may_hide);

  bool
  constant_p (tree operand)
  {
    return TREE_CODE (operand) == SSA_NAME ? m_constants.contains (operand)
                                           : CONSTANT_CLASS_P (operand);
  }

  bool
  floating_p (tree operand)
  {
    return FLOAT_TYPE_P (TREE_TYPE (operand)) || m_floating.contains (operand);
  }

private:
  void keep_operands (gimple *);
  bool stores_constant_p (gimple *);

  /* M_COMPUTED depend on floating-point arithmetic.  */
  hash_set<tree> m_constants, m_floating, m_computed;
  bool m_constant_is_stored = false;
};

void
origins::keep_operands (gimple *stmt)
{
  ssa_op_iter iter;
  use_operand_p use;
  FOR_EACH_SSA_USE_OPERAND (use, stmt, iter, SSA_OP_USE)
    {
      tree name = USE_FROM_PTR (use);
      if (fits_register_p (name) && !POINTER_TYPE_P (TREE_TYPE (name))
          && (constant_p (name) || repeats_operand_p (stmt)))
        hide (stmt, use);
    }
}

/* A copy or fill of memory counts, whatever its source.  */
bool
origins::stores_constant_p (gimple *stmt)
{
  if (block_call_size (stmt))
    return true;
  if (!gimple_vdef (stmt) || !accessed_memory (stmt))
    return false;
  tree source = is_gimple_call (stmt) ? gimple_call_arg (stmt, 1)
                                      : gimple_assign_rhs1 (stmt);
  return TREE_CODE (source) != SSA_NAME || constant_p (source);
}

void
origins::note (gimple *stmt, bool may_hide)
{
  m_constant_is_stored |= stores_constant_p (stmt);
  if (!only_computes_p (stmt))
    return;
  if (m_constant_is_stored && gimple_vuse (stmt)
      && !register_intrinsic_p (stmt))
    {
      m_constants.add (gimple_get_lhs (stmt));
      return;
    }
  tree result
      = is_a<gphi *> (stmt) ? gimple_phi_result (stmt) : gimple_get_lhs (stmt);
  bool is_constant = reads_only_constants_p (stmt);
  bool is_computed = false;
  use_operand_p last = NULL_USE_OPERAND_P;
  ssa_op_iter iter;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, stmt, iter, SSA_OP_USE)
    {
      is_constant &= constant_p (USE_FROM_PTR (use));
      is_computed |= m_computed.contains (USE_FROM_PTR (use));
      if (floating_p (USE_FROM_PTR (use)))
        m_floating.add (result);
      if (fits_register_p (USE_FROM_PTR (use)))
        last = use;
    }
  if (is_constant && last && may_hide && arithmetic_result (stmt))
    hide (stmt, last);
  else if (is_constant)
    {
      m_constants.add (result);
      return;
    }
  if (is_computed && may_hide && !is_a<gphi *> (stmt)
      && !needs_all_operands_p (stmt))
    keep_operands (stmt);
  if (!is_computed && !arithmetic_result (stmt))
    return;
  m_computed.add (result);
  if (may_hide && joins_parts_p (stmt) && fits_register_p (result))
    hide_result (stmt);
}

bool
may_overlap_p (tree first, tree second, values &known)
{
  value a, b;
  if (known.address_of (first, &a) && known.address_of (second, &b)
      && a.base == b.base)
    return ranges_maybe_overlap_p (0, int_size_in_bytes (TREE_TYPE (first)),
                                   (HOST_WIDE_INT)(b.offset - a.offset),
                                   int_size_in_bytes (TREE_TYPE (second)));
  return refs_may_alias_p (first, second, false);
}

/* Whether STMT may become a store that accessed_memory does not describe.  */
bool
stores_otherwise_p (gimple *stmt)
{
  return gimple_vdef (stmt) && !accessed_memory (stmt)
         && (is_a<gasm *> (stmt) || inline_call_p (stmt))
         && !register_intrinsic_p (stmt);
}

/* Whether RTL passes may drop the store to TARGET at IT.  Through a pointer,
   they look for another no further than the block.  */
bool
may_be_overwritten_p (gimple_stmt_iterator it, tree target, values &known)
{
  unsigned accesses = 0;
  for (gsi_next_nondebug (&it); !gsi_end_p (it); gsi_next_nondebug (&it))
    {
      gimple *stmt = gsi_stmt (it);
      if (stores_otherwise_p (stmt) && stmt_may_clobber_ref_p (stmt, target))
        return true;
      if (tree later = accessed_memory (stmt))
        if (++accesses > MAX_LATER_ACCESSES
            || (gimple_vdef (stmt) && may_overlap_p (target, later, known)))
          return true;
    }
  return false;
}

/* An intrinsic cannot be volatile, so an asm reads what it stores.  */
void
keep_stores (basic_block bb, origins &names)
{
  values known;
  for (auto it = gsi_start_bb (bb); !gsi_end_p (it); gsi_next (&it))
    {
      gimple *stmt = gsi_stmt (it);
      tree target = gimple_vdef (stmt) ? accessed_memory (stmt) : NULL_TREE;
      if (!target || DECL_P (target) || auto_var_p (get_base_address (target)))
        continue;
      if (is_gimple_call (stmt))
        {
          if (may_be_overwritten_p (it, target, known))
            gsi_insert_after (&it, build_opaque_use (target, 'm'),
                              GSI_NEW_STMT);
          continue;
        }
      if (names.floating_p (gimple_assign_rhs1 (stmt))
          && may_be_overwritten_p (it, target, known))
        {
          TREE_THIS_VOLATILE (target) = TREE_SIDE_EFFECTS (target) = true;
          update_stmt (stmt);
        }
    }
}

/* All statements, with definitions ahead of uses; or none, if there are no
   exceptions to keep.  */
void
list_statements (vec<gimple *> *statements)
{
  auto_vec<int> order;
  order.safe_grow (n_basic_blocks_for_fn (cfun));
  order.truncate (
      pre_and_rev_post_order_compute (nullptr, order.address (), false));
  for (int index : order)
    {
      basic_block bb = BASIC_BLOCK_FOR_FN (cfun, index);
      for (auto it = gsi_start_nonvirtual_phis (bb); !gsi_end_p (it);
           gsi_next_nonvirtual_phi (&it))
        statements->safe_push (it.phi ());
      for (auto it = gsi_start_nondebug_bb (bb); !gsi_end_p (it);
           gsi_next_nondebug (&it))
        statements->safe_push (gsi_stmt (it));
    }
  if (!flag_trapping_math
      || std::none_of (statements->begin (), statements->end (),
                       raising_result))
    statements->truncate (0);
}

} // namespace

tree
arithmetic_result (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  if (!result || TREE_CODE (result) != SSA_NAME || is_a<gphi *> (stmt)
      || !fits_register_p (result) || gimple_assign_single_p (stmt)
      || (is_gimple_assign (stmt)
          && gimple_assign_rhs_code (stmt) == VEC_PERM_EXPR))
    return NULL_TREE;
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    if (gimple_op (stmt, i) && FLOAT_TYPE_P (TREE_TYPE (gimple_op (stmt, i))))
      return result;
  return NULL_TREE;
}

void
keep_unused_results (block_set &select_arms)
{
  auto_vec<gimple *> statements;
  list_statements (&statements);
  use_dead_results (statements, select_arms);
}

void
keep_exceptions (const vec<gimple *> &copies, block_set &select_arms)
{
  auto_vec<gimple *> statements;
  list_statements (&statements);
  if (statements.is_empty ())
    return;
  use_dead_results (statements, select_arms);
  origins names;
  for (gimple *stmt : statements)
    names.note (stmt, !select_arms.contains (gimple_bb (stmt)));
  auto_bitmap blocks;
  for (gimple *stmt : copies)
    if (gimple_bb (stmt) && bitmap_set_bit (blocks, gimple_bb (stmt)->index))
      keep_stores (gimple_bb (stmt), names);
}
