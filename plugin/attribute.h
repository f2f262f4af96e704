/* __attribute__ ((no_opfuse)).  */

#ifndef OPFUSE_ATTRIBUTE_H
#define OPFUSE_ATTRIBUTE_H

#include "plugin/gcc-api.h"

void register_no_opfuse (const char *plugin_name);

/* Whether function DECL is optimized, not for debugging, and not exempt.  */
bool function_eligible_p (tree decl);

#endif
