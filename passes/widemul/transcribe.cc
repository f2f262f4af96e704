/* Writing out of a block's multi-limb arithmetic for the planner.

   The statements taken are those that could make a carry, and all that are
   connected to them through integer operations.  */

#include "passes/widemul/block.h"

namespace
{

struct transcriber
{
  limb_block *block;
  /* By position.  The opcode is WM_OPAQUE where there is no operation.  */
  auto_vec<limb_operation> operations;
  auto_vec<bool> selected;
  hash_map<tree, int> statement_of;
};

int
precision_of (tree value)
{
  return TYPE_PRECISION (TREE_TYPE (value));
}

/* The position of STMT if it is in BLOCK's code, else WM_NONE.  */
int
position_of (const limb_block &block, gimple *stmt)
{
  return gimple_bb (stmt) == block.bb && !is_a<gphi *> (stmt)
                 && !is_gimple_debug (stmt)
             ? int (gimple_uid (stmt))
             : WM_NONE;
}

bool
sum_p (const limb_operation &operation)
{
  return operation.opcode == WM_ADD || operation.opcode == WM_SUBTRACT;
}

bool
wide_p (gimple *stmt, const limb_operation &operation)
{
  return ((sum_p (operation) || operation.opcode == WM_MULTIPLY)
          && precision_of (gimple_assign_lhs (stmt)) == WM_WIDE_BITS)
         || operation.opcode == WM_CARRY_OF_ADD
         || operation.opcode == WM_BORROW_OF_SUBTRACT;
}

/* Whether OPERATION might spell a carry without a wide type.  */
bool
tests_limbs_p (const limb_operation &operation)
{
  if (operation.opcode == WM_SHIFT_RIGHT)
    return tree_to_uhwi (operation.operands[1]) == WM_LIMB_BITS - 1;
  return (operation.opcode == WM_LESS || operation.opcode == WM_LESS_EQUAL)
         && TYPE_UNSIGNED (TREE_TYPE (operation.operands[0]))
         && precision_of (operation.operands[0]) >= WM_LIMB_BITS;
}

/* Pushes the positions from which the selection spreads.  A sum can be tied to
   its carry by nothing but their operands, as in a - b and a < b.  */
void
find_seeds (const transcriber &state, vec<int> *seeds)
{
  limb_block &block = *state.block;
  hash_set<tree> tested;
  for (unsigned at = 0; at < block.code.length (); at++)
    {
      const limb_operation &operation = state.operations[at];
      bool wide = wide_p (block.code[at], operation);
      if (wide && !block.first_wide)
        block.first_wide = block.code[at];
      if (wide || tests_limbs_p (operation))
        {
          seeds->safe_push (at);
          tested.add (operation.operands[0]);
          tested.add (operation.operands[1]);
        }
    }
  if (seeds->length () < 2)
    return;
  auto tested_p = [&] (tree operand) {
    return TREE_CODE (operand) == INTEGER_CST || tested.contains (operand);
  };
  for (unsigned at = 0; at < block.code.length (); at++)
    {
      const limb_operation &operation = state.operations[at];
      if (sum_p (operation) && tested_p (operation.operands[0])
          && tested_p (operation.operands[1]))
        seeds->safe_push (at);
    }
}

void
push_users (const limb_block &block, tree name, vec<int> *pending)
{
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
  pending->safe_push (position_of (block, USE_STMT (use)));
}

void
spread_selection (transcriber &state, vec<int> *pending)
{
  const limb_block &block = *state.block;
  while (!pending->is_empty ())
    {
      int at = pending->pop ();
      if (at == WM_NONE || state.selected[at]
          || state.operations[at].opcode == WM_OPAQUE)
        continue;
      state.selected[at] = true;
      for (tree operand : state.operations[at].operands)
        if (operand && TREE_CODE (operand) == SSA_NAME)
          pending->safe_push (position_of (block, SSA_NAME_DEF_STMT (operand)));
      push_users (block, gimple_assign_lhs (block.code[at]), pending);

      /* The parts of a call go together, and then the call goes too.  */
      if (gcall *call = overflow_call (block.code[at]))
        {
          state.selected[gimple_uid (call)] = true;
          push_users (block, gimple_call_lhs (call), pending);
        }
    }
}

/* The first position at which code that is not selected needs NAME.  */
int
due_position (const transcriber &state, tree name)
{
  const limb_block &block = *state.block;
  int end = block.code.length ()
            - stmt_ends_bb_p (block.code[block.code.length () - 1]);
  int due = WM_NEVER;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
  if (!is_gimple_debug (USE_STMT (use)))
    {
      int at = position_of (block, USE_STMT (use));
      if (at == WM_NONE || !state.selected[at])
        due = MIN (due, at == WM_NONE ? end : block.deadlines[at]);
    }
  return due;
}

int
add_statement (transcriber &state, tree value, wm_statement statement)
{
  limb_block &block = *state.block;
  statement.precision = precision_of (value);
  statement.is_signed = !TYPE_UNSIGNED (TREE_TYPE (value));
  statement.bits = max_bits (value);
  state.statement_of.put (value, block.statements.length ());
  block.statements.safe_push (statement);
  block.values.safe_push (value);
  return block.statements.length () - 1;
}

int
operand_statement (transcriber &state, tree operand)
{
  if (!operand)
    return WM_NONE;
  if (int *known = state.statement_of.get (operand))
    return *known;
  bool name_p = TREE_CODE (operand) == SSA_NAME;
  int position = name_p
                     ? position_of (*state.block, SSA_NAME_DEF_STMT (operand))
                     : WM_NONE;
  return add_statement (state, operand,
                        { name_p ? WM_OPAQUE : WM_CONSTANT,
                          0,
                          false,
                          { WM_NONE, WM_NONE, WM_NONE },
                          0,
                          position,
                          WM_NEVER });
}

void
add_operation (transcriber &state, int at)
{
  tree name = gimple_assign_lhs (state.block->code[at]);
  wm_statement statement = {};
  statement.opcode = state.operations[at].opcode;
  for (int i = 0; i < WM_MAX_OPERANDS; i++)
    statement.operands[i]
        = operand_statement (state, state.operations[at].operands[i]);
  statement.position = at;
  statement.due = due_position (state, name);
  add_statement (state, name, statement);
}

/* A guess: the RTL stage saves the flag where it proves wrong.  */
bool
disturbs_flags_p (gimple *stmt, const wm_target &target)
{
  if (!is_gimple_assign (stmt)
      || AGGREGATE_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt))))
    return !gimple_clobber_p (stmt);
  if (gimple_assign_single_p (stmt) || gimple_assign_cast_p (stmt))
    return false;
  tree_code code = gimple_assign_rhs_code (stmt);
  bool plain
      = code == POINTER_PLUS_EXPR || code == PLUS_EXPR || code == MINUS_EXPR
        || code == MULT_EXPR || code == BIT_AND_EXPR || code == BIT_IOR_EXPR
        || code == BIT_XOR_EXPR || code == BIT_NOT_EXPR || code == LSHIFT_EXPR
        || code == RSHIFT_EXPR || code == RROTATE_EXPR;
  return !target.arithmetic_keeps_flag || !plain;
}

} // namespace

bool
transcribe_block (limb_block *block, const wm_target &target)
{
  transcriber state;
  state.block = block;
  block->first_wide = nullptr;
  for (gimple_stmt_iterator it = gsi_start_nondebug_after_labels_bb (block->bb);
       !gsi_end_p (it); gsi_next_nondebug (&it))
    {
      limb_operation operation;
      gimple_set_uid (gsi_stmt (it), block->code.length ());
      block->code.safe_push (gsi_stmt (it));
      state.operations.safe_push (read_operation (gsi_stmt (it), &operation)
                                      ? operation
                                      : limb_operation ());
      state.selected.safe_push (false);
    }

  auto_vec<int> seeds;
  find_seeds (state, &seeds);
  if (seeds.length () < 2)
    return false;
  spread_selection (state, &seeds);
  find_deadlines (block);

  block->start = WM_NEVER;
  for (unsigned at = 0; at < block->code.length (); at++)
    {
      gimple *stmt = block->code[at];
      bool absorbed_call = state.selected[at] && is_gimple_call (stmt);
      block->disturbs_flags.safe_push (!absorbed_call
                                       && disturbs_flags_p (stmt, target));
      if (state.selected[at] && !absorbed_call)
        {
          block->start = MIN (block->start, int (at));
          add_operation (state, at);
        }
    }
  return true;
}
