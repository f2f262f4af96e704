/* The check that the plugin was built for the compiler that loads it.  */

#ifndef OPFUSE_COMPILER_CHECK_H
#define OPFUSE_COMPILER_CHECK_H

#include "plugin/gcc-api.h"

/* Returns false after printing what differs and how to rebuild.  */
bool built_for_compiler_p (const plugin_name_args *plugin,
                           const plugin_gcc_version *running);

#endif
