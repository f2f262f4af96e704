/* Where a change could alter the bits or the exceptions of floating-point
   arithmetic.

   GCC fuses a product with a sum if they happen to share a block, and its
   vectorizer computes lanes that the source does not, whatever -ffp-contract
   says.  Both depend on all that was done before, to integers and addresses
   too.  So nothing is tested here about the change itself.  Instead, GCC must
   have the same input for each of those decisions as it has without the plugin:

   1. A function with such arithmetic keeps its statements until GCC has made
      the last of them.

   2. So does a function that it may call, since GCC optimizes a caller by what
      it finds in the callee's final statements.

   3. So does a function that shares with those a static variable whose address
      is not taken.  GCC takes it for addresses of its own, and compiles later
      functions as if any pointer could reach the variable.  Nor may opfuse take
      that address, in any stage.

   4. Before inlining, so does every function that is connected to these by
      calls in either direction.  If one of them may be inlined, two things
      reach further: the budget for the whole unit, and the merging of
      functions that are alike.  The unit must then be too small to have a
      budget, and no such function may access memory, as all changed code does.
      With -flto the unit is not known yet.

   5. Under -frounding-math, a function with such arithmetic keeps all its
      GIMPLE.  Any change might let RTL's passes follow a constant further, and
      they fold 3.0 - 3.0 to +0 although it is -0 when rounded down.

   Arithmetic under -funsafe-math-optimizations has given up its bits.  */

#include "plugin/floating-point.h"
#include "plugin/state.h"

namespace
{

typedef hash_set<symtab_node *> symbol_set;

bool
floating_p (tree operand)
{
  return operand && TREE_TYPE (operand) && FLOAT_TYPE_P (TREE_TYPE (operand));
}

/* Whether STMT does more with a floating-point value than move it.  */
bool
computes_floats_p (gimple *stmt)
{
  if (!inline_call_p (stmt) && !is_a<gcond *> (stmt)
      && (!is_gimple_assign (stmt) || gimple_assign_single_p (stmt)))
    return false;
  return std::any_of (gimple_ops (stmt),
                      gimple_ops (stmt) + gimple_num_ops (stmt), floating_p);
}

bool
has_strict_floats_p (function *fn)
{
  if (opt_for_fn (fn->decl, flag_unsafe_math_optimizations))
    return false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (computes_floats_p (gsi_stmt (gsi)))
        return true;
  return false;
}

/* The statements that NODE will be compiled from, or null.  */
function *
body_of (cgraph_node *node)
{
  if (!node->has_gimple_body_p () || node->in_other_partition
      || (!node->inlined_to && TREE_ASM_WRITTEN (node->decl)))
    return nullptr;
  while (node->clone_of)
    node = node->clone_of;
  if (in_lto_p)
    node->get_untransformed_body ();
  function *fn = DECL_STRUCT_FUNCTION (node->decl);
  return fn && fn->cfg ? fn : nullptr;
}

bool
unaliased_static_p (tree decl)
{
  return VAR_P (decl) && is_global_var (decl) && !TREE_READONLY (decl)
         && !may_be_aliased (decl);
}

/* Whether GCC may use what it knows of NODE in the code that refers to it.  A
   variable also matters if it leads on to a function.  */
bool
transparent_p (symtab_node *node)
{
  return node->definition
         && (is_a<cgraph_node *> (node) || node->num_references ()
             || unaliased_static_p (node->decl))
         && !lookup_attribute ("noipa", DECL_ATTRIBUTES (node->decl));
}

/* The symbols that rules 2 and 3 are about, or rule 4 if BOTH_WAYS.  */
void
find_near_floats (bool both_ways, symbol_set *found)
{
  auto_vec<symtab_node *> pending;
  auto reach = [&] (symtab_node *node) {
    if (!found->add (node))
      pending.safe_push (node);
  };
  cgraph_node *function;
  FOR_EACH_DEFINED_FUNCTION (function)
    if (body_of (function) && has_strict_floats_p (body_of (function)))
      reach (function);

  while (!pending.is_empty ())
    {
      symtab_node *node = pending.pop ();
      bool upwards = (both_ways && transparent_p (node))
                     || unaliased_static_p (node->decl);
      ipa_ref *ref;
      for (unsigned i = 0; node->iterate_reference (i, ref); i++)
        if (transparent_p (ref->referred))
          reach (ref->referred);
      for (unsigned i = 0; upwards && node->iterate_referring (i, ref); i++)
        reach (ref->referring);

      function = dyn_cast<cgraph_node *> (node);
      if (!function)
        continue;
      if (function->inlined_to)
        reach (function->inlined_to);
      for (cgraph_edge *call = function->callees; call;
           call = call->next_callee)
        if (transparent_p (call->callee))
          reach (call->callee);
      for (cgraph_edge *call = function->callers; upwards && call;
           call = call->next_caller)
        reach (call->caller);
    }
}

/* The size of NODE if all that it calls were inlined, but at most LIMIT.  */
int
inlined_size (cgraph_node *node, int limit, hash_map<cgraph_node *, int> &sizes)
{
  if (int *known = sizes.get (node))
    return *known;
  /* Recursion has no bound.  */
  sizes.put (node, limit);
  int size = 0;
  basic_block bb;
  if (function *fn = body_of (node))
    FOR_EACH_BB_FN (bb, fn)
      size += estimate_num_insns_seq (bb_seq (bb), &eni_size_weights);
  for (cgraph_edge *call = node->callees; call && size < limit;
       call = call->next_callee)
    if (transparent_p (call->callee))
      size += inlined_size (call->callee->ultimate_alias_target (), limit,
                            sizes);
  /* Any function whose address is taken could be inlined at any indirect call.
   */
  size
      = node->address_taken && transparent_p (node) ? limit : MIN (size, limit);
  sizes.put (node, size);
  return size;
}

/* Whether no choice of inlining can make the unit large enough to be held to a
   budget.  */
bool
small_unit_p ()
{
  hash_map<cgraph_node *, int> sizes;
  int total = 0, limit = param_large_unit_insns;
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if ((total += inlined_size (node, limit, sizes)) >= limit)
      return false;
  return true;
}

bool
accesses_memory_p (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (gimple_assign_single_p (gsi_stmt (gsi))
          && (REFERENCE_CLASS_P (gimple_assign_lhs (gsi_stmt (gsi)))
              || REFERENCE_CLASS_P (gimple_assign_rhs1 (gsi_stmt (gsi)))))
        return true;
  return false;
}

/* Whether, by rule 4, a change anywhere could decide what is inlined near
 * floats.  */
bool
inlining_at_stake_p (symbol_set &near_floats)
{
  bool has_choice = false, may_have_twin = false;
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (near_floats.contains (node) && transparent_p (node)
        && (node->callers || node->referred_to_p ()))
      {
        has_choice |= !lookup_attribute ("always_inline",
                                         DECL_ATTRIBUTES (node->decl));
        may_have_twin |= body_of (node) && accesses_memory_p (body_of (node));
      }
  return has_choice && (may_have_twin || !small_unit_p ());
}

/* What the rules say of the unit.  It is worked out when first needed,
   and holds the UIDs of declarations, which are never reused.  */
template <bool before_inlining> class verdict
{
public:
  verdict ()
  {
    symbol_set near_floats;
    find_near_floats (before_inlining, &near_floats);
    for (symtab_node *node : near_floats)
      if (!is_a<cgraph_node *> (node)
          || !static_cast<cgraph_node *> (node)->inlined_to)
        m_kept.add (DECL_UID (node->decl));
    m_keeps_all = before_inlining && inlining_at_stake_p (near_floats);
  }

  bool
  keeps_p (tree decl)
  {
    return m_keeps_all || m_kept.contains (DECL_UID (decl));
  }

  bool
  allows_p (function *fn)
  {
    return !keeps_p (fn->decl) && !has_strict_floats_p (fn);
  }

private:
  hash_set<int_hash<unsigned, UINT_MAX> > m_kept;
  bool m_keeps_all;
};

verdict<false> &
after_inlining ()
{
  return state_of<verdict<false>, lifetime::unit> ();
}

} // namespace

bool
may_change_before_inlining_p (function *fn)
{
  return !flag_generate_lto
         && state_of<verdict<true>, lifetime::unit> ().allows_p (fn);
}

bool
may_change_early_p (function *fn)
{
  return after_inlining ().allows_p (fn);
}

bool
may_change_late_p (function *fn)
{
  return !opt_for_fn (fn->decl, flag_rounding_math)
         || !has_strict_floats_p (fn);
}

bool
raises_exceptions_p (function *fn)
{
  return opt_for_fn (fn->decl, flag_trapping_math) && has_strict_floats_p (fn);
}

bool
may_take_address_p (tree variable)
{
  return !unaliased_static_p (variable)
         || !after_inlining ().keeps_p (variable);
}
