/* The stage that copies a generic limb routine for a constant limb count.

       static void mul (limb *r, const limb *a, const limb *b, size_t n);
       void mul_256 (...) { mul (r, a, b, 4); }

   At -O2 GCC neither inlines nor clones such a routine, so its loops cannot be
   unrolled.  Here the call is sent to a local copy in which n is 4.  That is
   the transformation of -fipa-cp-clone, under its conditions: the body may be
   copied, and cannot be replaced at link or load time.  Calls with the same
   constants share a copy, and calls made by a copy are treated in turn.  */

#include "passes/widemul/stages.h"
#include "passes/widemul/trace.h"
#include "plugin/attribute.h"
#include "plugin/floating-point.h"
#include "plugin/report.h"

namespace
{

const int MAX_CALL_DEPTH = 3;
const unsigned MAX_COPIES_OF_ROUTINE = 6;
const int MAX_ROUTINE_BLOCKS = 200;
/* A count may be in bytes or bits.  */
const unsigned MAX_COUNT = MAX_TRIPS * 64;

/* What came of one routine with one set of constants.  */
struct specialization
{
  parameter_values constants;
  cgraph_node *copy; /* Null if none is worth making.  */
};

struct routine
{
  /* Whether it or something that it calls has a limb loop.  */
  bool has_limb_loops;
  vec<specialization> tried;
  unsigned copies;
};

typedef hash_map<cgraph_node *, routine> routine_map;

/* A copy would get versions of its own.  */
bool
has_versions_p (tree decl)
{
  return lookup_attribute ("target_clones", DECL_ATTRIBUTES (decl))
         || lookup_attribute ("omp declare simd", DECL_ATTRIBUTES (decl));
}

bool
copyable_p (cgraph_node *node)
{
  return node->has_gimple_body_p ()
         && node->get_availability () >= AVAIL_AVAILABLE
         && function_eligible_p (node->decl) && may_unroll_p (node->decl)
         && tree_versionable_function_p (node->decl)
         && !node->calls_comdat_local && !has_versions_p (node->decl)
         && !DECL_STATIC_CHAIN (node->decl)
         && !stdarg_p (TREE_TYPE (node->decl))
         && gimple_in_ssa_p (node->get_fun ())
         && n_basic_blocks_for_fn (node->get_fun ()) <= MAX_ROUTINE_BLOCKS;
}

bool
has_limb_loops_p (routine_map &routines, cgraph_node *node, int depth)
{
  if (routine *known = routines.get (node))
    return known->has_limb_loops;
  if (depth > MAX_CALL_DEPTH)
    return false;
  routines.put (node, routine ());
  if (!copyable_p (node))
    return false;
  auto_bitmap loops;
  find_limb_loops (node->get_fun (), loops);
  bool found = !bitmap_empty_p (loops);
  for (cgraph_edge *call = node->callees; call && !found;
       call = call->next_callee)
    found = has_limb_loops_p (routines, call->callee, depth + 1);
  return routines.get (node)->has_limb_loops = found;
}

/* Sets CONSTANTS to the small constant arguments of CALL, whose caller has the
   parameters KNOWN.  Returns whether there are any.  */
bool
find_constants (cgraph_edge *call, const parameter_values &known,
                parameter_values *constants)
{
  bool any = false;
  tree parameter = DECL_ARGUMENTS (call->callee->decl);
  for (unsigned i = 0; parameter && i < gimple_call_num_args (call->call_stmt);
       i++, parameter = DECL_CHAIN (parameter))
    {
      tree value = constant_value (call->caller->get_fun (),
                                   gimple_call_arg (call->call_stmt, i), known);
      bool count_p = value && tree_fits_uhwi_p (value)
                     && IN_RANGE (tree_to_uhwi (value), 1, MAX_COUNT)
                     && useless_type_conversion_p (TREE_TYPE (parameter),
                                                   TREE_TYPE (value));
      constants->safe_push (
          count_p ? fold_convert (TREE_TYPE (parameter), value) : NULL_TREE);
      any |= count_p;
    }
  return any;
}

/* The number of limb loops that could be unrolled in NODE and its callees.  */
unsigned
count_unrollable (routine_map &routines, cgraph_node *node,
                  const parameter_values &constants, int depth)
{
  function *fn = node->get_fun ();
  auto_bitmap loops;
  find_limb_loops (fn, loops);
  unsigned count = 0, number;
  bitmap_iterator it;
  push_cfun (fn);
  EXECUTE_IF_SET_IN_BITMAP (loops, 0, number, it)
    {
      nest_trace trace;
      trace_nest (fn, get_loop (fn, number), constants, &trace);
      count += !trace.obstacle && trace.indexes;
    }
  pop_cfun ();
  for (cgraph_edge *call = node->callees; call && depth < MAX_CALL_DEPTH;
       call = call->next_callee)
    {
      auto_vec<tree> passed;
      if (has_limb_loops_p (routines, call->callee, 0)
          && find_constants (call, constants, &passed))
        count += count_unrollable (routines, call->callee, passed, depth + 1);
    }
  return count;
}

/* Drops the constants that unroll nothing, and returns whether any is left.  */
bool
keep_limb_counts (routine_map &routines, cgraph_node *node,
                  parameter_values *constants)
{
  unsigned best = count_unrollable (routines, node, *constants, 0);
  bool any = false;
  for (tree &constant : *constants)
    if (tree value = constant)
      {
        constant = NULL_TREE;
        if (count_unrollable (routines, node, *constants, 0) < best)
          constant = value;
        any |= constant != NULL_TREE;
      }
  return any;
}

specialization *
find_tried (routine &callee, const parameter_values &constants)
{
  for (specialization &tried : callee.tried)
    if (std::equal (constants.begin (), constants.end (),
                    tried.constants.begin (), tried.constants.end ()))
      return &tried;
  return nullptr;
}

cgraph_node *
make_copy (cgraph_node *node, const parameter_values &constants)
{
  vec<ipa_replace_map *, va_gc> *replacements = nullptr;
  for (unsigned i = 0; i < constants.length (); i++)
    if (constants[i])
      {
        ipa_replace_map *replacement = ggc_cleared_alloc<ipa_replace_map> ();
        replacement->parm_num = i;
        replacement->new_tree = constants[i];
        vec_safe_push (replacements, replacement);
      }
  cgraph_node *copy = node->create_version_clone_with_body (
      vNULL, replacements, nullptr, nullptr, nullptr, "limbs");
  if (copy)
    {
      push_cfun (copy->get_fun ());
      cgraph_edge::rebuild_edges ();
      pop_cfun ();
    }
  return copy;
}

void
redirect (cgraph_edge *call, cgraph_node *copy)
{
  push_cfun (call->caller->get_fun ());
  call->redirect_callee (copy);
  gimple_call_set_fndecl (call->call_stmt, copy->decl);
  update_stmt (call->call_stmt);
  pop_cfun ();
}

/* Adds a new copy to CALLERS.  */
void
specialize_call (routine_map &routines, cgraph_edge *call,
                 vec<cgraph_node *> *callers)
{
  cgraph_node *node = call->callee;
  auto_vec<tree> constants;
  if (!find_constants (call, vNULL, &constants)
      || !has_limb_loops_p (routines, node, 0))
    return;
  specialization *tried = find_tried (*routines.get (node), constants);
  if (tried && !tried->copy)
    return;
  if (!tried && !keep_limb_counts (routines, node, &constants))
    {
      parameter_values useless = vNULL;
      find_constants (call, vNULL, &useless);
      routines.get (node)->tried.safe_push ({ useless, nullptr });
      return;
    }

  routine &callee = *routines.get (node);
  tried = find_tried (callee, constants);
  if (!tried && callee.copies == MAX_COPIES_OF_ROUTINE)
    report_refusal (call->call_stmt,
                    "%s is not specialized again: the limit is %u limb counts",
                    node->name (), MAX_COPIES_OF_ROUTINE);
  else if (claim_rewrite (call->call_stmt,
                          "%s is specialized for its limb count",
                          node->name ()))
    {
      cgraph_node *copy = tried ? tried->copy : make_copy (node, constants);
      if (copy && !tried)
        {
          callee.tried.safe_push ({ constants.copy (), copy });
          callee.copies++;
          callers->safe_push (copy);
        }
      if (copy)
        redirect (call, copy);
    }
}

} // namespace

/* A profile is matched to functions by name, so copies would be without.  */
unsigned
specialize_limb_routines (function *)
{
  if (profile_arc_flag || flag_test_coverage || flag_branch_probabilities
      || flag_auto_profile || flag_live_patching)
    return 0;
  auto_vec<cgraph_node *> callers;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (function_eligible_p (node->decl) && may_unroll_p (node->decl)
        && opt_for_fn (node->decl, flag_ipa_cp)
        && gimple_in_ssa_p (node->get_fun ())
        && may_change_before_inlining_p (node->get_fun ()))
      callers.safe_push (node);

  routine_map routines;
  for (unsigned i = 0; i < callers.length (); i++)
    for (cgraph_edge *call = callers[i]->callees; call;
         call = call->next_callee)
      if (call->call_stmt
          && gimple_call_fndecl (call->call_stmt) == call->callee->decl
          && !call->call_stmt_cannot_inline_p
          && !lookup_attribute ("cold", DECL_ATTRIBUTES (callers[i]->decl)))
        specialize_call (routines, call, &callers);

  for (auto entry : routines)
    {
      for (specialization &tried : entry.second.tried)
        tried.constants.release ();
      entry.second.tried.release ();
    }
  return 0;
}
