/* Keeping GCC's shrink-wrapping from moving exceptions off a path.  */

#ifndef OPFUSE_SHRINK_WRAPPING_H
#define OPFUSE_SHRINK_WRAPPING_H

void guard_shrink_wrapping (const char *plugin_name);

#endif
