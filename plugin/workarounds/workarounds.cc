/* Which of GCC's passes each workaround goes ahead of.  */

#include "plugin/workarounds/workarounds.h"
#include "plugin/report.h"

namespace
{

bool
next_pass_p (const char *name)
{
  return strcmp (current_pass->name, name) == 0 && may_be_rewritten_p ();
}

void
override_gate (void *gate, void *)
{
  restore_vector_bound ();
  bool &runs = *static_cast<bool *> (gate);
  if (!runs)
    return;
  if (next_pass_p ("reassoc"))
    separate_entry_from_setjmp ();
  else if (next_pass_p ("vect"))
    raise_vector_bound ();
  else if (next_pass_p ("ivopts"))
    runs = !copies_overaligned_record_p ();
  else if (next_pass_p ("early_ra"))
    runs = !early_allocator_may_clobber_p () && !hold_unread_parts ();
  else if (next_pass_p ("ira"))
    {
      hold_unread_parts ();
      convert_pairs_in_memory ();
      keep_subregs_in_pseudos ();
    }
  else if (next_pass_p ("pro_and_epilogue"))
    hold_raising_operations ();
}

} // namespace

void
register_workarounds (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_OVERRIDE_GATE, override_gate, nullptr);
}
