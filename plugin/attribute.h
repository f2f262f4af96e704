/* __attribute__ ((no_opfuse)).  */

#ifndef OPFUSE_ATTRIBUTE_H
#define OPFUSE_ATTRIBUTE_H

#include "plugin/gcc-api.h"

void register_no_opfuse (const char *plugin_name);

bool function_exempt_p (const_tree decl);

#endif
