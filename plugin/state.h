/* What a pass keeps from one stage, or one function, to the next.  The frame
   owns it.  GCC's collector does not see it, so it may point only to what
   something else keeps alive.  */

#ifndef OPFUSE_STATE_H
#define OPFUSE_STATE_H

#include "plugin/gcc-api.h"

enum class lifetime
{
  function, /* Until its assembly is written.  */
  unit
};

/* Has the frame call DROP when the current function, or the unit, ends.  */
void at_end_of (lifetime, void (*drop) ());

/* The one State of the current function or unit, made when first needed.  */
template <typename State, lifetime scope>
State &
state_of ()
{
  static State *current;
  if (!current)
    {
      current = new State ();
      at_end_of (scope, [] { delete std::exchange (current, nullptr); });
    }
  return *current;
}

/* For the frame.  */
void register_state (const char *plugin_name);

#endif
