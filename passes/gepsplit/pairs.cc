/* Keeping a shared base in a register.

   RTL's forward propagation turns [base] back into [p, i, sxtw 3] although the
   base stays live for [base, 8].  Then the two cannot pair, and the shift,
   with two uses, often becomes an instruction of its own.  An empty asm
   between the base and its uses hides how the base was made.  It emits nothing,
   and its result is its operand, so no value changes.  It would also hide that
   the base points into a local variable, so those are left; see locals.h.  */

#include "passes/address/dump.h"
#include "passes/address/locals.h"
#include "passes/address/target.h"
#include "passes/common/definition.h"
#include "passes/common/opaque-copy.h"
#include "passes/gepsplit/accesses.h"
#include "passes/gepsplit/stages.h"
#include "plugin/report.h"

namespace
{

/* Whether POINTER might be propagated into an address in STMT.  Nothing is
   propagated into a loop.  */
bool
may_propagate_p (tree pointer, gimple *stmt)
{
  gassign *def = defining_assignment (pointer);
  return def && gimple_assign_rhs_code (def) == POINTER_PLUS_EXPR
         && TREE_CODE (gimple_assign_rhs2 (def)) == SSA_NAME
         && gimple_bb (def)->loop_father == gimple_bb (stmt)->loop_father;
}

bool
may_share_sum_p (gimple *stmt)
{
  ssa_op_iter iter;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iter, SSA_OP_USE)
    if (may_propagate_p (name, stmt) && !has_single_use (name))
      return true;
  return false;
}

bool
base_at_risk_p (const memory_access &access)
{
  return !access.parts.offset && !access.parts.constant
         && may_propagate_p (access.parts.pointer, access.stmt);
}

/* Whether the addition that makes ACCESS's base can do its shift too.
   Propagation may leave the shift an instruction of its own.  */
bool
would_strand_shift_p (const memory_access &access)
{
  tree index = gimple_assign_rhs2 (SSA_NAME_DEF_STMT (access.parts.pointer));
  gassign *def = defining_assignment (index);
  if (!def || !has_single_use (index)
      || (gimple_assign_rhs_code (def) != MULT_EXPR
          && gimple_assign_rhs_code (def) != WIDEN_MULT_EXPR)
      || !integer_pow2p (gimple_assign_rhs2 (def)))
    return false;
  operand_shape shape
      = { 0, false, (unsigned)tree_log2 (gimple_assign_rhs2 (def)), false };
  return target_add_p (LINEAR_PRECISION, shape);
}

/* Whether the access at INDEX is better off with the base that it shares.  */
bool
needs_base_p (cluster accesses, unsigned index)
{
  const memory_access &access = accesses[index];
  for (unsigned i = 0; i < accesses.size (); i++)
    if (accesses[i].use == ACCESSED
        && accesses[i].parts.pointer == access.parts.pointer
        && !accesses[i].parts.offset && distance (access, accesses[i])
        && (could_pair_p (access, accesses[i])
            || would_strand_shift_p (access)))
      return true;
  return false;
}

void
hide_definition (tree base)
{
  gimple *def = SSA_NAME_DEF_STMT (base);
  tree sum = copy_ssa_name (base);
  gimple_assign_set_lhs (def, sum);
  update_stmt (def);

  gasm *barrier = build_opaque_copy (base, sum);
  gimple_stmt_iterator gsi = gsi_for_stmt (def);
  gsi_insert_after (&gsi, barrier, GSI_NEW_STMT);
  dump_statement ("new", barrier);
}

} // namespace

unsigned
protect_pairs (function *fn)
{
  auto_bitmap blocks;
  if (!target_pairs_p (UNITS_PER_WORD) || !flag_forward_propagate
      || !find_blocks_with (1, may_share_sum_p, blocks))
    return 0;

  code_layout layout (fn);
  form_reader reader (layout);
  cluster_list found (layout, reader, WITHIN_SPAN, blocks);
  local_objects locals (fn);
  for (cluster accesses : found.clusters)
    for (unsigned i = 0; i < accesses.size (); i++)
      if (accesses[i].use == ACCESSED && base_at_risk_p (accesses[i])
          && needs_base_p (accesses, i)
          && !locals.may_contain_p (*accesses[i].ref)
          && claim_rewrite (accesses[i].stmt,
                            "kept a shared base in a register"))
        hide_definition (accesses[i].parts.pointer);
  return 0;
}
