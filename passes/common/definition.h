/* Looking from a value to the statement that computes it.  */

#ifndef OPFUSE_DEFINITION_H
#define OPFUSE_DEFINITION_H

#include "plugin/gcc-api.h"

/* Null unless VALUE is an SSA name that an assignment sets.  */
inline gassign *
defining_assignment (tree value)
{
  return TREE_CODE (value) == SSA_NAME
             ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value))
             : nullptr;
}

#endif
