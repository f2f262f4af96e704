/* Which accesses may be to the current function's own variables.

   GCC takes a local to be live from a statement that names it to its clobber,
   and relies on that to share stack slots and to make tail calls.  An unrolled
   loop gives a local several lives.  A new pointer into it could be reused in a
   later life, which then no longer names it.  So no stage makes or hides such a
   pointer while passes are to come that could do that.  */

#ifndef OPFUSE_LOCALS_H
#define OPFUSE_LOCALS_H

#include "plugin/gcc-api.h"

class local_objects
{
public:
  explicit local_objects (function *);

  bool may_contain_p (tree ref) const;

private:
  /* By the UIDs that points-to sets use.  */
  mutable auto_bitmap m_variables;
  bool m_any_escapes = false;
};

#endif
