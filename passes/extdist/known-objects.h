/* Loops that access an object which GCC can see.  */

#ifndef OPFUSE_KNOWN_OBJECTS_H
#define OPFUSE_KNOWN_OBJECTS_H

#include "passes/address/locals.h"

/* Why it is not safe to help GCC with the addresses in LOOP, or null.  */
const char *known_object_in (class loop *loop, const local_objects &);

#endif
