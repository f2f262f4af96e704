/* __attribute__ ((no_opfuse)) exempts a function from all passes.

   Inlining would carry its statements into a function without the attribute,
   so an exempt function is not inlined.  If it must be, being always_inline,
   its callers become exempt instead.  */

#include "plugin/attribute.h"

namespace
{

const char attribute_name[] = "no_opfuse";

tree
check_attribute (tree *node, tree name, tree, int, bool *reject)
{
  if (TREE_CODE (*node) != FUNCTION_DECL)
    {
      warning (OPT_Wattributes, "%qE attribute only applies to functions",
               name);
      *reject = true;
    }
  return NULL_TREE;
}

const attribute_spec no_opfuse
    = { attribute_name,  0,      0, true, false, false, false,
        check_attribute, nullptr };

bool
function_exempt_p (const_tree decl)
{
  return lookup_attribute (attribute_name, DECL_ATTRIBUTES (decl));
}

void
add_attribute (tree decl, const char *name)
{
  DECL_ATTRIBUTES (decl)
      = tree_cons (get_identifier (name), NULL_TREE, DECL_ATTRIBUTES (decl));
}

bool
exempt_callers (cgraph_node *node, void *worklist)
{
  for (cgraph_edge *call = node->callers; call; call = call->next_caller)
    if (!function_exempt_p (call->caller->decl))
      {
        add_attribute (call->caller->decl, attribute_name);
        static_cast<vec<cgraph_node *> *> (worklist)->safe_push (call->caller);
      }
  return false;
}

/* Runs ahead of the first inliner.  What it sets is streamed for LTO.  */
void
confine_exempt_functions (void *, void *)
{
  if (in_lto_p)
    return;
  auto_vec<cgraph_node *> worklist;
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (function_exempt_p (node->decl))
      worklist.safe_push (node);

  while (!worklist.is_empty ())
    {
      node = worklist.pop ();
      if (lookup_attribute ("always_inline", DECL_ATTRIBUTES (node->decl)))
        node->call_for_symbol_and_aliases (exempt_callers, &worklist, true);
      else if (!DECL_UNINLINABLE (node->decl))
        {
          DECL_UNINLINABLE (node->decl) = true;
          add_attribute (node->decl, "noinline");
        }
    }
}

void
define_attribute (void *, void *)
{
  register_attribute (&no_opfuse);
}

} // namespace

void
register_no_opfuse (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_ATTRIBUTES, define_attribute, nullptr);
  register_callback (plugin_name, PLUGIN_ALL_IPA_PASSES_START,
                     confine_exempt_functions, nullptr);
}

bool
function_eligible_p (tree decl)
{
  return opt_for_fn (decl, optimize) > 0 && !opt_for_fn (decl, optimize_debug)
         && !function_exempt_p (decl);
}
