/* What GCC can see of the object behind a pointer.  It warns of an access that
   is too wide for that object, even of one that never runs.  */

#ifndef OPFUSE_ROOM_H
#define OPFUSE_ROOM_H

#include "plugin/gcc-api.h"

/* Whether each object or member that POINTER may be seen to come from has at
   least BYTES.  */
bool has_room_p (tree pointer, HOST_WIDE_INT bytes);

#endif
