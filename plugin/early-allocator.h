/* Keeping rewritten code away from a fault of GCC's early register allocator.
 */

#ifndef OPFUSE_EARLY_ALLOCATOR_H
#define OPFUSE_EARLY_ALLOCATOR_H

void guard_early_allocator (const char *plugin_name);

#endif
