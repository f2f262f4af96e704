/* Dropping what passes have kept, when its time is over.  */

#include "plugin/state.h"

namespace
{

typedef vec<void (*) ()> drop_list;
drop_list with_function, with_unit;

void
drop_all (void *, void *list)
{
  drop_list &drops = *static_cast<drop_list *> (list);
  for (auto drop : drops)
    drop ();
  drops.release ();
}

} // namespace

void
at_end_of (lifetime scope, void (*drop) ())
{
  (scope == lifetime::function ? with_function : with_unit).safe_push (drop);
}

void
register_state (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_ALL_PASSES_END, drop_all,
                     &with_function);
  register_callback (plugin_name, PLUGIN_FINISH_UNIT, drop_all, &with_unit);
}
