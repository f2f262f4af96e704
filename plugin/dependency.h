/* Tells build tools that the plugin is an input of the compilation.  */

#ifndef OPFUSE_DEPENDENCY_H
#define OPFUSE_DEPENDENCY_H

#include "plugin/gcc-api.h"

void register_as_dependency (plugin_name_args *plugin);

#endif
