/* The check that the compiler has only one opfuse.  */

#ifndef OPFUSE_LOADED_ONCE_H
#define OPFUSE_LOADED_ONCE_H

#include "plugin/gcc-api.h"

/* Notes this load, and prints an error if there was another.  */
bool first_load_p (const plugin_name_args *);

#endif
