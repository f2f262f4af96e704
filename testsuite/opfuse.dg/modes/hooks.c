/* Stands in for the run-time libraries of the address and thread sanitizers,
   and records every check of the driver's buffers: its kind, size and place.  */
#include "kernels.h"

extern unsigned char input[], output[];
void record (unsigned);

static void
check (const void *address, unsigned size, unsigned is_store)
{
  unsigned long read = (unsigned long)address - (unsigned long)input;
  unsigned long written = (unsigned long)address - (unsigned long)output;
  if (read < BUFFER_BYTES || written < BUFFER_BYTES)
    record ((read < BUFFER_BYTES ? read : BUFFER_BYTES + written) << 16 | size << 1 | is_store);
}

#define HOOKS(size)                                                            \
  void __asan_load##size##_noabort (void *p) { check (p, size, 0); }           \
  void __asan_store##size##_noabort (void *p) { check (p, size, 1); }          \
  void __tsan_read##size (void *p) { check (p, size, 0); }                     \
  void __tsan_write##size (void *p) { check (p, size, 1); }
HOOKS (1) HOOKS (2) HOOKS (4) HOOKS (8) HOOKS (16)

void __asan_loadN_noabort (void *p, unsigned long size) { check (p, size, 0); }
void __asan_storeN_noabort (void *p, unsigned long size) { check (p, size, 1); }
void __tsan_init (void) {}
void __tsan_func_entry (void *caller) {}
void __tsan_func_exit (void) {}
