/* A copy that GCC cannot see through.  */

#ifndef OPFUSE_OPAQUE_COPY_H
#define OPFUSE_OPAQUE_COPY_H

#include "plugin/gcc-api.h"

/* An asm that defines the SSA name RESULT as VALUE.  TEXT is empty or a
   comment.  */
gasm *build_opaque_copy (tree result, tree value, const char *text = "");

#endif
