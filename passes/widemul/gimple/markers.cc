/* The commit in GIMPLE: a plan's arithmetic gives way to markers.  */

#include "passes/widemul/gimple/block.h"
#include "passes/widemul/handover.h"
#include "passes/widemul/sealed.h"

namespace
{

struct committer
{
  committer (const limb_block &block, const wm_plan &plan)
      : block (block), plan (plan), position (block.start)
  {
  }

  const limb_block &block;
  const wm_plan &plan;
  hash_set<gimple *> replaced;
  /* New code goes before this statement, which is at POSITION.  */
  gimple_stmt_iterator cursor = {};
  int position;
  /* Names that are being replaced, and have no marker yet.  */
  hash_set<tree> undelivered;
  /* Stores that the cursor has passed, of which the first DONE are back.  */
  auto_vec<gimple *> delayed;
  unsigned done = 0;
};

gasm *
build_marker (marker entry, tree operand, bool output_p, location_t location)
{
  handover &pending = current_handover ();
  entry.plan = pending.plans.length ();
  char text[sizeof MARKER_FORMAT + 3 * sizeof (unsigned)];
  snprintf (text, sizeof text, MARKER_FORMAT, pending.markers.length ());
  pending.markers.safe_push (entry);

  vec<tree, va_gc> *operands = nullptr;
  if (operand)
    {
      const char *constraint = output_p ? "=r" : "r";
      tree description = build_tree_list (
          NULL_TREE, build_string (strlen (constraint) + 1, constraint));
      vec_safe_push (operands, build_tree_list (description, operand));
    }
  gasm *stmt
      = gimple_build_asm_vec (text, output_p ? nullptr : operands,
                              output_p ? operands : nullptr, nullptr, nullptr);
  gimple_asm_set_volatile (stmt, true);
  gimple_set_location (stmt, sealed (location));
  return stmt;
}

bool
narrow_p (tree value)
{
  return TYPE_PRECISION (TREE_TYPE (value)) < WM_LIMB_BITS;
}

/* The marker follows the definition at once, so that expansion does not move
   the definition into a chain.  */
void
mark_input (const limb_block &block, const wm_plan &plan, int reg)
{
  int statement = plan.registers.at[reg].statement;
  tree value = block.values[statement];
  gimple_seq code = nullptr;
  if (narrow_p (value))
    for (tree type : { build_nonstandard_integer_type (
                           TYPE_PRECISION (TREE_TYPE (value)), true),
                       uint64_type_node })
      {
        gassign *conversion
            = gimple_build_assign (make_ssa_name (type), NOP_EXPR, value);
        gimple_seq_add_stmt (&code, conversion);
        value = gimple_assign_lhs (conversion);
      }
  gimple_seq_add_stmt (
      &code, build_marker ({ 0, reg, 0, 0 }, value, false, UNKNOWN_LOCATION));

  int position = block.statements[statement].position;
  gimple_stmt_iterator it
      = gsi_for_stmt (block.code[MAX (position, block.start)]);
  if (position < block.start)
    gsi_insert_seq_before (&it, code, GSI_SAME_STMT);
  else
    gsi_insert_seq_after (&it, code, GSI_SAME_STMT);
}

void
mark_inputs (const limb_block &block, const wm_plan &plan)
{
  auto_sbitmap marked (plan.registers.count);
  bitmap_clear (marked);
  for (int i = 0; i < plan.steps.count; i++)
    for (int reg : { plan.steps.at[i].a, plan.steps.at[i].b })
      if (plan.registers.at[reg].origin == WM_FROM_INPUT
          && !bitmap_bit_p (marked, reg))
        {
          bitmap_set_bit (marked, reg);
          mark_input (block, plan, reg);
        }
}

bool
awaits_result_p (committer &state, gimple *stmt)
{
  ssa_op_iter operands;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, operands, SSA_OP_USE)
    if (state.undelivered.contains (name))
      return true;
  return false;
}

void
place_ready_stores (committer &state)
{
  for (; state.done < state.delayed.length ()
         && !awaits_result_p (state, state.delayed[state.done]);
       state.done++)
    {
      gimple_stmt_iterator from = gsi_for_stmt (state.delayed[state.done]);
      gsi_remove (&from, false);
      gsi_insert_before (&state.cursor, state.delayed[state.done],
                         GSI_SAME_STMT);
    }
}

/* The plan meets every deadline, so the stores that wait are back before the
   cursor passes anything that they conflict with.  */
void
advance (committer &state, int position)
{
  const limb_block &block = state.block;
  for (; state.position < position; state.position++)
    {
      gimple *stmt = block.code[state.position];
      bool queued = state.done < state.delayed.length ();
      if (block.deadlines[state.position] != state.position
          && (queued || awaits_result_p (state, stmt)))
        state.delayed.safe_push (stmt);
    }
  if (state.position < int (block.code.length ()))
    state.cursor = gsi_for_stmt (block.code[state.position]);
  else
    {
      state.cursor = gsi_last_bb (block.bb);
      gsi_next (&state.cursor);
    }
}

/* Debug statements keep the old name, and later get its old definition.  */
void
replace_real_uses (committer &state, tree name, tree replacement)
{
  imm_use_iterator users;
  gimple *user;
  use_operand_p use;
  FOR_EACH_IMM_USE_STMT (user, users, name)
    if (!is_gimple_debug (user) && !state.replaced.contains (user))
      {
        FOR_EACH_IMM_USE_ON_STMT (use, users)
          SET_USE (use, replacement);
        update_stmt (user);
      }
}

void
mark_output (committer &state, const marker &entry, int statement)
{
  tree name = state.block.values[statement];
  location_t location = gimple_location (SSA_NAME_DEF_STMT (name));
  tree result = duplicate_ssa_name (name, nullptr);
  tree operand = narrow_p (name) ? make_ssa_name (uint64_type_node) : result;
  SSA_NAME_DEF_STMT (operand) = build_marker (entry, operand, true, location);
  gsi_insert_before (&state.cursor, SSA_NAME_DEF_STMT (operand), GSI_SAME_STMT);
  if (operand != result)
    gsi_insert_before (&state.cursor,
                       gimple_build_assign (result, NOP_EXPR, operand),
                       GSI_SAME_STMT);
  replace_real_uses (state, name, result);
  state.undelivered.remove (name);
  place_ready_stores (state);
}

/* A marker ends each run of steps that have one position.  */
void
mark_steps (committer &state)
{
  const wm_step *steps = state.plan.steps.at;
  for (int i = 0, first = 0, count = state.plan.steps.count; i < count; i++)
    {
      bool output_p = steps[i].action == WM_STEP_OUTPUT;
      if (!output_p
          && steps[i + 1].position
                 <= MAX (steps[i].position, state.block.start))
        continue;
      advance (state, steps[i].position);
      marker entry = { 0, 0, first, i + 1 };
      if (output_p)
        mark_output (state, entry, steps[i].statement);
      else
        gsi_insert_before (
            &state.cursor,
            build_marker (
                entry, NULL_TREE, false,
                gimple_location (state.block.code[state.block.start])),
            GSI_SAME_STMT);
      first = i + 1;
    }
}

/* The statements that PLAN replaces, with their overflow calls.  */
void
find_replaced (const limb_block &block, const wm_plan &plan,
               hash_set<gimple *> *replaced)
{
  for (unsigned i = 0; i < block.statements.length (); i++)
    if (plan.replaces[i])
      {
        gimple *stmt = block.code[block.statements[i].position];
        replaced->add (stmt);
        if (gcall *call = overflow_call (stmt))
          replaced->add (call);
      }
}

/* Backwards, so that debug statements are given whole expressions.  */
void
remove_replaced (committer &state)
{
  for (int at = state.block.code.length () - 1; at >= 0; at--)
    if (state.replaced.contains (state.block.code[at]))
      {
        gimple_stmt_iterator it = gsi_for_stmt (state.block.code[at]);
        gsi_remove (&it, true);
        release_defs (state.block.code[at]);
      }
}

} // namespace

void
commit_plan (limb_block *block, const wm_plan &plan)
{
  committer state (*block, plan);
  find_replaced (*block, plan, &state.replaced);
  for (int i = 0; i < plan.steps.count; i++)
    if (plan.steps.at[i].action == WM_STEP_OUTPUT)
      state.undelivered.add (block->values[plan.steps.at[i].statement]);

  mark_inputs (*block, plan);
  mark_steps (state);
  remove_replaced (state);
  current_handover ().plans.safe_push (plan);
}
