/* A basic block on its way from GIMPLE to the planner and back.  */

#ifndef WIDEMUL_BLOCK_H
#define WIDEMUL_BLOCK_H

#include "plugin/gcc-api.h"

#include "passes/common/fact-finder.h"
#include "passes/widemul/core/plan.h"

/* What a GIMPLE statement does, in the planner's words.  */
struct limb_operation
{
  wm_opcode opcode;
  tree operands[WM_MAX_OPERANDS];
};

struct limb_block
{
  basic_block bb;
  /* By position, which is also each statement's uid.  Debug statements have
     none.  */
  auto_vec<gimple *> code;
  auto_vec<limb_operation> operations; /* WM_OPAQUE where there is none.  */
  auto_vec<bool> selected;
  /* For a store that may be delayed, the position that it must not pass; for
     other code, its own.  */
  auto_vec<int> deadlines;

  /* The planner's statements, and the name or constant of each.  */
  auto_vec<wm_statement> statements;
  auto_vec<tree> values;
  /* The position of the first that is not opaque.  */
  int start;
};

/* operations.cc.  Returns false for a statement that the planner cannot be told
 * about.  */
bool read_operation (gimple *, limb_operation *);

/* Pushes the statements that take the result or the overflow out of BOTH.
   Returns false if it has any other use.  */
bool find_parts (tree both, vec<gimple *> *parts);

/* The call of which STMT takes the sum or the overflow, or null.  */
gcall *overflow_call (gimple *stmt);

/* The opcode with the same operands as CODE, or WM_OPAQUE; and the reverse.  */
wm_opcode opcode_for (tree_code code);
tree_code tree_code_for (wm_opcode);

/* An upper bound on the bits of VALUE.  */
wm_u128 max_bits (tree value);

inline int
precision_of (tree value)
{
  return TYPE_PRECISION (TREE_TYPE (value));
}

inline bool
sum_p (const limb_operation &operation)
{
  return operation.opcode == WM_ADD || operation.opcode == WM_SUBTRACT;
}

/* Whether STMT, which does OPERATION, is double-width or takes an overflow.  */
inline bool
wide_operation_p (gimple *stmt, const limb_operation &operation)
{
  return ((sum_p (operation) || operation.opcode == WM_MULTIPLY)
          && precision_of (gimple_assign_lhs (stmt)) == WM_WIDE_BITS)
         || operation.opcode == WM_CARRY_OF_ADD
         || operation.opcode == WM_BORROW_OF_SUBTRACT;
}

/* transcribe.cc.  The first fills the code and the operations of BLOCK; the
   second the rest, starting from the positions in SEEDS.  */
void read_block (basic_block, limb_block *block);
void transcribe_block (limb_block *block, vec<int> *seeds);

/* join-halves.cc.  The pieces are left to GCC's next pass, unless IS_LAST.  */
void join_halves_in_block (basic_block, bool is_last);

/* plan-dump.cc.  */
void dump_plan (const limb_block &, const wm_plan &);

/* stores.cc.  */
void find_deadlines (limb_block *block);

/* markers.cc.  Replaces BLOCK's arithmetic by markers, and keeps PLAN for the
   RTL stage.  */
void commit_plan (limb_block *block, const wm_plan &plan);

#endif
