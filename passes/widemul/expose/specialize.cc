/* Copies of limb routines for constant limb counts.

       static void mul (limb *r, const limb *a, const limb *b, size_t n);
       void mul_256 (...) { mul (r, a, b, 4); }

   At -O2 GCC neither inlines nor clones such a routine, so its loops stay.  But
   it compiles callees first.  What it made of mul is kept, and is traced with n
   as 4 when mul_256 has its turn.  If that wins, the call goes to a new local
   function.  That begins as a call of mul, and gives way to the trace when it
   comes here in turn; so none of GCC's GIMPLE passes ever sees the new code.

   Legality.  A routine is kept only under the conditions of -fipa-cp-clone: its
   body may be copied, and cannot be replaced at link or load time.  */

#include "passes/widemul/expose/specialize.h"
#include "passes/widemul/core/trace/copy.h"
#include "passes/widemul/expose/splice.h"
#include "passes/widemul/expose/trace-writer.h"
#include "passes/widemul/target/emitter.h"
#include "plugin/report.h"
#include "plugin/state.h"

namespace
{

const int MAX_ROUTINE_STATEMENTS = 1500;
const unsigned MAX_COPIES_OF_ROUTINE = 6;
/* A count may be in bytes or bits.  */
const unsigned MAX_COUNT = 2048;

/* What came of one routine with one set of counts.  */
struct attempt
{
  wm_counts counts;
  /* The copy, which the symbol table keeps alive; null if none wins.  */
  cgraph_node *copy;
  bool has_fast_version;
};

struct recording
{
  ~recording () { wm_routine_release (&routine); }

  wm_routine routine = {};
  auto_vec<attempt> attempts;
  unsigned copies = 0;
};

/* The maps are by DECL_UID.  */
struct unit_copies
{
  typedef int_hash<unsigned, UINT_MAX> decl_uid;
  auto_delete_vec<recording> recordings;
  hash_map<decl_uid, recording *> of_routine;
  /* With the number of the attempt.  */
  hash_map<decl_uid, std::pair<recording *, unsigned> > of_copy;
};

unit_copies &
copies ()
{
  return state_of<unit_copies, lifetime::unit> ();
}

bool
scalar_p (tree type)
{
  return POINTER_TYPE_P (type)
         || (INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) <= WM_WIDE_BITS);
}

/* A copy would not be in the section, and would get versions of its own.  */
bool
copyable_p (cgraph_node *node)
{
  tree decl = node->decl;
  for (tree it = DECL_ARGUMENTS (decl); it; it = DECL_CHAIN (it))
    if (!scalar_p (TREE_TYPE (it)) || !is_gimple_reg (it))
      return false;
  tree result_type = TREE_TYPE (TREE_TYPE (decl));
  return (VOID_TYPE_P (result_type) || scalar_p (result_type))
         && node->get_availability () >= AVAIL_AVAILABLE
         && tree_versionable_function_p (decl)
         && !DECL_FUNCTION_VERSIONED (decl)
         && !lookup_attribute ("section", DECL_ATTRIBUTES (decl))
         && !lookup_attribute ("omp declare simd", DECL_ATTRIBUTES (decl))
         && !DECL_STATIC_CHAIN (decl) && !stdarg_p (TREE_TYPE (decl))
         && list_length (DECL_ARGUMENTS (decl)) <= WM_MAX_PARAMETERS;
}

recording *
recording_for (gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  recording **found
      = callee ? copies ().of_routine.get (DECL_UID (callee)) : nullptr;
  if (!found || gimple_call_must_tail_p (call)
      || int (gimple_call_num_args (call)) != (*found)->routine.parameter_count
      || !types_compatible_p (gimple_call_return_type (call),
                              TREE_TYPE (TREE_TYPE (callee))))
    return nullptr;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    {
      tree type = TREE_TYPE (gimple_call_arg (call, i));
      if (!scalar_p (type)
          || int (TYPE_PRECISION (type))
                 < (*found)->routine.ops.at[i + 1].type.precision)
        return nullptr;
    }
  return *found;
}

/* The arguments of CALL that a copy for COUNTS still takes.  */
void
other_arguments (gcall *call, const wm_counts &counts, vec<tree> *arguments)
{
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    if (!counts.at[i])
      arguments->safe_push (gimple_call_arg (call, i));
}

/* It has the routine's options and effects.  */
tree
declare_copy (gcall *call, const wm_counts &counts)
{
  tree callee = gimple_call_fndecl (call);
  auto_vec<tree> types;
  other_arguments (call, counts, &types);
  for (tree &type : types)
    type = POINTER_TYPE_P (TREE_TYPE (type))
               ? ptr_type_node
               : TYPE_MAIN_VARIANT (TREE_TYPE (type));
  tree result_type = TYPE_MAIN_VARIANT (gimple_call_return_type (call));
  tree name = clone_function_name_numbered (callee, "limbs");
  tree decl = build_decl (DECL_SOURCE_LOCATION (callee), FUNCTION_DECL, name,
                          build_function_type_array (
                              result_type, types.length (), types.address ()));
  SET_DECL_ASSEMBLER_NAME (decl, name);
  TREE_STATIC (decl) = TREE_USED (decl) = DECL_ARTIFICIAL (decl) = true;
  DECL_IGNORED_P (decl) = DECL_UNINLINABLE (decl) = true;
  TREE_NOTHROW (decl) = TREE_NOTHROW (callee);
  TREE_READONLY (decl) = TREE_READONLY (callee);
  DECL_PURE_P (decl) = DECL_PURE_P (callee);
  DECL_ATTRIBUTES (decl) = DECL_ATTRIBUTES (callee);
  DECL_FUNCTION_SPECIFIC_TARGET (decl) = DECL_FUNCTION_SPECIFIC_TARGET (callee);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (decl)
      = DECL_FUNCTION_SPECIFIC_OPTIMIZATION (callee);

  DECL_RESULT (decl)
      = build_decl (UNKNOWN_LOCATION, RESULT_DECL, NULL_TREE, result_type);
  DECL_CONTEXT (DECL_RESULT (decl)) = decl;
  tree *link = &DECL_ARGUMENTS (decl);
  for (tree type : types)
    {
      *link = build_decl (UNKNOWN_LOCATION, PARM_DECL, NULL_TREE, type);
      DECL_ARG_TYPE (*link) = type;
      DECL_CONTEXT (*link) = decl;
      DECL_ARTIFICIAL (*link) = TREE_USED (*link) = true;
      link = &DECL_CHAIN (*link);
    }
  return decl;
}

/* A function that makes CALL with its own parameters, and with COUNTS.  */
cgraph_node *
make_copy (gcall *call, const wm_counts &counts)
{
  tree decl = declare_copy (call, counts);
  push_cfun (nullptr);
  basic_block bb = init_lowered_empty_function (
      decl, true, profile_count::from_gcov_type (1).guessed_local ());
  auto_vec<tree> arguments;
  tree parameter = DECL_ARGUMENTS (decl);
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    if (counts.at[i])
      arguments.safe_push (gimple_call_arg (call, i));
    else
      arguments.safe_push (get_or_create_ssa_default_def (
          cfun, std::exchange (parameter, DECL_CHAIN (parameter))));

  gcall *forward = gimple_build_call_vec (gimple_call_fndecl (call), arguments);
  tree type = TREE_TYPE (DECL_RESULT (decl));
  tree result = VOID_TYPE_P (type) ? NULL_TREE : make_ssa_name (type);
  gimple_call_set_lhs (forward, result);
  suppress_warning (forward, all_warnings);
  gimple_stmt_iterator it = gsi_last_bb (bb);
  gsi_insert_after (&it, forward, GSI_NEW_STMT);
  gsi_insert_after (&it, gimple_build_return (result), GSI_NEW_STMT);
  update_ssa (TODO_update_ssa);
  free_dominance_info (CDI_DOMINATORS);
  cgraph_node::add_new_function (decl, true);
  cgraph_edge::rebuild_edges ();
  pop_cfun ();
  return cgraph_node::get (decl);
}

void
redirect (gcall *call, const attempt &to)
{
  auto_vec<tree> arguments;
  other_arguments (call, to.counts, &arguments);
  gcall *replacement = gimple_build_call_vec (to.copy->decl, arguments);
  gimple_call_set_lhs (replacement, gimple_call_lhs (call));
  gimple_call_copy_flags (replacement, call);
  gimple_move_vops (replacement, call);
  gimple_stmt_iterator it = gsi_for_stmt (call);
  gsi_replace (&it, replacement, true);
}

/* A copy serves all calls that have its counts.  A failure says nothing of a
   call with more of them.  */
attempt *
find_attempt (recording &callee, const wm_counts &counts)
{
  for (attempt &it : callee.attempts)
    if (std::equal (it.counts.at, it.counts.at + WM_MAX_PARAMETERS, counts.at,
                    [&] (int tried, int count) {
                      return tried == count || (!tried && it.copy);
                    }))
      return &it;
  return nullptr;
}

bool
call_copy (gcall *call, const wm_target &target, wm_budget *budget)
{
  recording &callee = *recording_for (call);
  wm_counts counts = {};
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    {
      tree argument = gimple_call_arg (call, i);
      if (INTEGRAL_TYPE_P (TREE_TYPE (argument)) && tree_fits_uhwi_p (argument)
          && tree_to_uhwi (argument) <= MAX_COUNT)
        counts.at[i] = tree_to_uhwi (argument);
    }
  const char *name = cgraph_node::get (gimple_call_fndecl (call))->name ();
  attempt *known = find_attempt (callee, counts);
  wm_appraisal appraisal = {};
  bool has_fast_version = known && known->has_fast_version;
  if (!known
      && !wm_copy_wins (&callee.routine, &counts, &target, budget, &appraisal,
                        &has_fast_version))
    {
      if (appraisal.obstacle || appraisal.cost)
        report_refusal (call, "%s is not specialized: %s", name,
                        appraisal.obstacle ? appraisal.obstacle
                                           : "it would gain too little");
      if (budget->work > 0)
        callee.attempts.safe_push ({ counts, nullptr, false });
      return false;
    }
  if (!known && callee.copies == MAX_COPIES_OF_ROUTINE)
    {
      report_refusal (
          call, "%s is not specialized again: the limit is %u limb counts",
          name, MAX_COPIES_OF_ROUTINE);
      return false;
    }
  if ((known && !known->copy)
      || !claim_rewrite (call, "%s is specialized for its limb count%s", name,
                         has_fast_version ? ", with a test for overlap" : ""))
    return false;

  if (!known)
    {
      budget->nodes -= appraisal.nodes;
      known = callee.attempts.safe_push (
          { counts, make_copy (call, counts), has_fast_version });
      callee.copies++;
      copies ().of_copy.put (DECL_UID (known->copy->decl),
                             { &callee, callee.attempts.length () - 1 });
    }
  redirect (call, *known);
  return true;
}

void
bind_parameters (trace_writer &writer, const wm_counts &counts)
{
  const wm_trace &trace = writer.trace ();
  tree parameters[WM_MAX_PARAMETERS] = {}, next = DECL_ARGUMENTS (cfun->decl);
  for (int i = 0; i < trace.routine->parameter_count; i++)
    if (!counts.at[i])
      parameters[i] = get_or_create_ssa_default_def (
          cfun, std::exchange (next, DECL_CHAIN (next)));
  for (int i = 1; i < trace.nodes.count; i++)
    if (wm_is_input (&trace, i))
      writer.bind (i, parameters[wm_op_of (&trace, i)->number]);
}

tree
result_name (trace_writer &writer, int node)
{
  tree type = TREE_TYPE (DECL_RESULT (cfun->decl));
  return node && !VOID_TYPE_P (type) ? writer.name (node, type) : NULL_TREE;
}

void
pair_as_appraised (wm_trace *trace)
{
  wm_target target;
  target_emitter ()->describe (&target);
  if (trace->tally.word_steps)
    wm_pair_and_appraise (trace, &target);
}

/* Writes both versions ahead of LAST, and returns their result, if any.  */
tree
write_versions (const wm_counts &counts, trace_writer &slow, int slow_node,
                basic_block last)
{
  wm_trace trace;
  wm_guard test;
  int node = wm_trace_routine (slow.trace ().routine, &counts,
                               slow.trace ().budget, &trace, &test);
  pair_as_appraised (&trace);
  gcc_assert (!trace.obstacle);
  trace_writer guard (test.trace, nullptr), fast (trace, nullptr);
  bind_parameters (guard, counts);
  bind_parameters (fast, counts);
  write_behind_guard (test, guard, fast, slow,
                      DECL_SOURCE_LOCATION (cfun->decl), last);
  tree if_apart = result_name (fast, node),
       otherwise = result_name (slow, slow_node);
  wm_trace_release (&test.trace);
  wm_trace_release (&trace);
  return if_apart && otherwise ? merge_values (fast, if_apart, slow, otherwise)
                               : NULL_TREE;
}

} // namespace

void
record_routine (wm_routine *routine)
{
  cgraph_node *node = cgraph_node::get (cfun->decl);
  if (!node->callers || !flag_ipa_cp || flag_live_patching
      || routine->statement_count > MAX_ROUTINE_STATEMENTS
      || !copyable_p (node))
    return;
  recording *kept = *copies ().recordings.safe_push (new recording);
  std::swap (kept->routine, *routine);
  copies ().of_routine.put (DECL_UID (cfun->decl), kept);
}

const wm_routine *
recorded_routine (gcall *call)
{
  recording *found = recording_for (call);
  return found ? &found->routine : nullptr;
}

bool
call_copies (const gimple_routine &source, const wm_target &target,
             wm_budget *budget)
{
  bool changed = false;
  const wm_routine &routine = source.routine;
  for (int i = 1; flag_ipa_cp && i < routine.ops.count; i++)
    if (routine.ops.at[i].opcode == WM_CALL
        && routine.blocks.at[routine.ops.at[i].block].is_hot)
      changed |= call_copy (
          as_a<gcall *> (source.statements[routine.ops.at[i].origin]), target,
          budget);
  return changed;
}

bool
fill_copy ()
{
  auto *entry = copies ().of_copy.get (DECL_UID (cfun->decl));
  if (!entry)
    return false;
  const wm_routine &routine = entry->first->routine;
  const attempt &copy = entry->first->attempts[entry->second];
  wm_budget unlimited = { LONG_MAX, INT_MAX, false };
  wm_trace trace;
  int node
      = wm_trace_routine (&routine, &copy.counts, &unlimited, &trace, nullptr);
  gcc_assert (!trace.obstacle);
  pair_as_appraised (&trace);

  begin_splice ();
  basic_block last
      = split_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
  remove_edge (single_succ_edge (last));
  make_single_succ_edge (last, EXIT_BLOCK_PTR_FOR_FN (cfun), 0);
  trace_writer writer (trace, nullptr);
  bind_parameters (writer, copy.counts);
  tree result;
  if (copy.has_fast_version)
    result = write_versions (copy.counts, writer, node, last);
  else
    {
      writer.bb = last;
      writer.write_until (trace.nodes.count);
      result = result_name (writer, node);
    }
  gimple_stmt_iterator it = gsi_last_bb (last);
  gsi_insert_after (&it, gimple_build_return (result), GSI_NEW_STMT);
  end_splice (last);
  update_max_bb_count ();
  wm_trace_release (&trace);
  return true;
}
