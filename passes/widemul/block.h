/* A basic block on its way from GIMPLE to the planner and back.  */

#ifndef WIDEMUL_BLOCK_H
#define WIDEMUL_BLOCK_H

#include "plugin/gcc-api.h"

#include "passes/widemul/plan.h"

struct limb_block
{
  basic_block bb;
  /* By position, which is also each statement's uid.  Debug statements have
     none.  */
  auto_vec<gimple *> code;
  auto_vec<bool> disturbs_flags;
  /* For a store that may be delayed, the position that it must not pass; for
     other code, its own.  */
  auto_vec<int> deadlines;

  /* The planner's statements, and the name or constant of each.  */
  auto_vec<wm_statement> statements;
  auto_vec<tree> values;
  /* The position of the first that is not opaque.  */
  int start;
  /* The first double-width or overflow operation, if any.  */
  gimple *first_wide;
};

/* operations.cc: what a GIMPLE statement does, in the planner's words.  */
struct limb_operation
{
  wm_opcode opcode;
  tree operands[WM_MAX_OPERANDS];
};

/* Returns false for a statement that the planner cannot be told about.  */
bool read_operation (gimple *, limb_operation *);

/* The call of which STMT takes the sum or the overflow, or null.  */
gcall *overflow_call (gimple *stmt);

wm_u128 to_u128 (const wide_int &);

/* An upper bound on the bits of VALUE.  */
wm_u128 max_bits (tree value);

/* transcribe.cc.  Fills BLOCK from its `bb'.  Returns false if it has nothing
   that could be a carry chain.  */
bool transcribe_block (limb_block *block, const wm_target &);

/* stores.cc.  */
void find_deadlines (limb_block *block);

/* markers.cc.  Replaces BLOCK's arithmetic by markers, and keeps PLAN for the
   RTL stage.  */
void commit_plan (limb_block *block, const wm_plan &plan);

#endif
