/* The stage that removes the branch from a carry that is spelled

       sum = x + y;  if (sum < x) high++;

   GCC would do the same after expansion, which is too late to see a chain.  The
   statement becomes high += sum < x.  That is the same value on either path, so
   it overflows only where the original did; and the branch guards nothing else,
   so nothing is speculated.  The new statement reads high on both paths, which
   `if (sum < x) high = 1' did not, so high must have a value.  */

#include "passes/widemul/block.h"
#include "passes/widemul/limbs.h"
#include "passes/widemul/stages.h"
#include "plugin/report.h"

namespace
{

const unsigned MAX_USES_SEARCHED = 64;

/* A branch around ARM, after which PHI is BASE, or BASE CODE STEP if ARM ran.
 */
struct carry_branch
{
  gcond *test;
  edge to_arm;
  gphi *phi;
  tree base, step;
  tree_code code;
};

gassign *
definition (tree value, tree_code code)
{
  gassign *stmt = TREE_CODE (value) == SSA_NAME
                      ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value))
                      : nullptr;
  return stmt && gimple_assign_rhs_code (stmt) == code ? stmt : nullptr;
}

bool
limb_p (tree value)
{
  tree type = TREE_TYPE (value);
  return TREE_CODE (type) == INTEGER_TYPE && TYPE_UNSIGNED (type)
         && TYPE_PRECISION (type) >= WM_LIMB_BITS;
}

/* Whether A is B plus or minus something, or A - B is computed as well.  */
bool
related_by_sum_p (tree a, tree b)
{
  gassign *sum = definition (a, PLUS_EXPR),
          *difference = definition (a, MINUS_EXPR);
  if ((sum && (gimple_assign_rhs1 (sum) == b || gimple_assign_rhs2 (sum) == b))
      || (difference && gimple_assign_rhs1 (difference) == b))
    return true;
  if (TREE_CODE (a) != SSA_NAME)
    return false;
  imm_use_iterator uses;
  use_operand_p use;
  unsigned count = 0;
  bool subtracted = false;
  /* The order of uses may depend on -g, so the answer must not.  */
  FOR_EACH_IMM_USE_FAST (use, uses, a)
    {
      gimple *user = USE_STMT (use);
      if (!is_gimple_debug (user) && ++count > MAX_USES_SEARCHED)
        return false;
      subtracted |= is_gimple_assign (user)
                    && gimple_assign_rhs_code (user) == MINUS_EXPR
                    && gimple_assign_rhs2 (user) == b;
    }
  return subtracted;
}

bool
tests_carry_p (gcond *test)
{
  tree a = gimple_cond_lhs (test), b = gimple_cond_rhs (test);
  if (!limb_p (a))
    return false;
  if (gimple_cond_code (test) != EQ_EXPR && gimple_cond_code (test) != NE_EXPR)
    return related_by_sum_p (a, b) || related_by_sum_p (b, a);
  gassign *overflow = definition (a, IMAGPART_EXPR);
  return integer_zerop (b)
         && (overflow ? overflow_call (overflow) != nullptr
                      : definition (a, PLUS_EXPR) != nullptr);
}

/* The arm adds or subtracts a power of two, or sets a bit and is empty.  */
bool
match_update (basic_block arm, tree updated, carry_branch *branch)
{
  gimple_stmt_iterator it = gsi_start_nondebug_after_labels_bb (arm);
  if (gsi_end_p (it))
    {
      branch->code = BIT_IOR_EXPR;
      branch->step = updated;
      return integer_onep (updated) && max_bits (branch->base) <= 1;
    }
  gassign *update = definition (updated, PLUS_EXPR);
  if (update != gsi_stmt (it) || !gsi_one_nondebug_before_end_p (it)
      || gimple_assign_rhs1 (update) != branch->base)
    return false;
  branch->step = gimple_assign_rhs2 (update);
  branch->code = integer_all_onesp (branch->step) ? MINUS_EXPR : PLUS_EXPR;
  if (branch->code == MINUS_EXPR)
    branch->step = build_one_cst (TREE_TYPE (updated));
  return integer_pow2p (branch->step)
         && !TYPE_OVERFLOW_TRAPS (TREE_TYPE (updated));
}

bool
match_branch (gcond *test, edge to_arm, edge around, carry_branch *branch)
{
  basic_block arm = to_arm->dest, join = around->dest;
  if (!single_pred_p (arm) || !single_succ_p (arm) || single_succ (arm) != join
      || EDGE_COUNT (join->preds) != 2
      || (single_succ_edge (arm)->flags & EDGE_COMPLEX) || phi_nodes (arm)
      || !gimple_seq_singleton_p (phi_nodes (join)))
    return false;
  gphi *phi = as_a<gphi *> (gimple_seq_first_stmt (phi_nodes (join)));
  tree result = gimple_phi_result (phi);
  if (TREE_CODE (TREE_TYPE (result)) != INTEGER_TYPE
      || precision_of (result) > WM_LIMB_BITS
      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (result))
    return false;
  *branch = { test,      to_arm,    phi, PHI_ARG_DEF_FROM_EDGE (phi, around),
              NULL_TREE, ERROR_MARK };
  bool abnormal = TREE_CODE (branch->base) == SSA_NAME
                  && SSA_NAME_OCCURS_IN_ABNORMAL_PHI (branch->base);
  return !abnormal
         && match_update (
             arm, PHI_ARG_DEF_FROM_EDGE (phi, single_succ_edge (arm)), branch);
}

/* Marks the names that have no value on some path.  Their known bits say
   nothing about what their registers hold.  */
void
find_uninitialized (function *fn, bitmap names)
{
  auto_vec<tree> pending;
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME (version, name, fn)
    if (!virtual_operand_p (name) && ssa_undefined_value_p (name))
      pending.safe_push (name);
  while (!pending.is_empty ())
    {
      name = pending.pop ();
      if (TREE_CODE (name) != SSA_NAME
          || !bitmap_set_bit (names, SSA_NAME_VERSION (name)))
        continue;
      imm_use_iterator uses;
      use_operand_p use;
      FOR_EACH_IMM_USE_FAST (use, uses, name)
        if (gphi *phi = dyn_cast<gphi *> (USE_STMT (use)))
          pending.safe_push (gimple_phi_result (phi));
        else if (gimple_assign_ssa_name_copy_p (USE_STMT (use))
                 || gimple_assign_cast_p (USE_STMT (use)))
          pending.safe_push (gimple_assign_lhs (USE_STMT (use)));
    }
}

void
drop_uninitialized (function *fn, vec<carry_branch> *branches)
{
  auto_bitmap uninitialized;
  bitmap_tree_view (uninitialized);
  find_uninitialized (fn, uninitialized);
  unsigned kept = 0;
  for (const carry_branch &branch : *branches)
    if (TREE_CODE (branch.base) == SSA_NAME
        && bitmap_bit_p (uninitialized, SSA_NAME_VERSION (branch.base)))
      report_refusal (branch.test,
                      "a carry keeps its branch: the variable that it "
                      "updates may be uninitialized; a first value would help");
    else
      (*branches)[kept++] = branch;
  branches->truncate (kept);
}

/* The clean-up of the CFG then removes the arm.  */
void
straighten (const carry_branch &branch)
{
  gcond *test = branch.test;
  tree type = TREE_TYPE (branch.base);
  bool arm_if_true = branch.to_arm->flags & EDGE_TRUE_VALUE;
  tree_code code
      = arm_if_true ? gimple_cond_code (test)
                    : invert_tree_comparison (gimple_cond_code (test), false);
  limb_writer writer (test);
  tree taken = gimple_build (&writer.sequence, writer.location, code,
                             boolean_type_node, gimple_cond_lhs (test),
                             gimple_cond_rhs (test));
  tree value
      = writer.binary (branch.code, type, branch.base,
                       writer.binary (MULT_EXPR, type, taken, branch.step));
  writer.insert_in_place_of (test);

  SET_PHI_ARG_DEF (
      branch.phi,
      find_edge (gimple_bb (test), gimple_bb (branch.phi))->dest_idx, value);
  gimple_cond_set_condition_from_tree (test, arm_if_true ? boolean_false_node
                                                         : boolean_true_node);
  update_stmt (test);
}

/* Whether BB has a product of limbs, or a carry that is no branch.  */
bool
has_limb_arithmetic_p (basic_block bb)
{
  for (gimple_stmt_iterator it = gsi_start_bb (bb); !gsi_end_p (it);
       gsi_next (&it))
    {
      limb_operation operation;
      if (read_operation (gsi_stmt (it), &operation)
          && (operation.opcode == WM_MULTIPLY
                  ? limb_p (operation.operands[0])
                        && TREE_CODE (operation.operands[1]) == SSA_NAME
                  : !overflow_call (gsi_stmt (it))
                        && carry_statement_p (gsi_stmt (it))))
        return true;
    }
  return false;
}

} // namespace

/* A lone carry is left to GCC.  */
unsigned
straighten_carries (function *fn)
{
  set_carries_exposed (false);
  auto_vec<carry_branch> branches;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    {
      gcond *test
          = safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_nondebug_bb (bb)));
      carry_branch branch;
      if (test
          && (match_branch (test, EDGE_SUCC (bb, 0), EDGE_SUCC (bb, 1), &branch)
              || match_branch (test, EDGE_SUCC (bb, 1), EDGE_SUCC (bb, 0),
                               &branch))
          && tests_carry_p (test))
        branches.safe_push (branch);
    }
  if (!branches.is_empty ())
    drop_uninitialized (fn, &branches);
  if (branches.length () < 2
      && (branches.is_empty ()
          || !has_limb_arithmetic_p (gimple_bb (branches[0].test))))
    return 0;

  unsigned todo = 0;
  for (const carry_branch &branch : branches)
    if (claim_rewrite (branch.test, "a carry without its branch"))
      {
        straighten (branch);
        set_carries_exposed (true);
        todo = TODO_cleanup_cfg;
      }
  return todo;
}
