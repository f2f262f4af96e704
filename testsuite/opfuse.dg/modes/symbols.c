/* The kernels on global and thread-local arrays, whose addresses come from the
   GOT and from calls.  */
#include "kernels.h"

#define ALIGNED __attribute__ ((aligned (16)))
ALIGNED unsigned char global[BUFFER_BYTES];
ALIGNED __thread unsigned char per_thread[BUFFER_BYTES];
__thread unsigned counts[64];
static __thread unsigned local_counts[8][16];

__attribute__ ((noipa)) static unsigned
count (int index, int rows)
{
  unsigned *row = local_counts[index];
  for (int i = 0; i < rows; i++)
    {
      unsigned *here = &counts[index + i];
      counts[index + i + 1] += here[0] + counts[index + i + 5] * counts[index + i + 9] + 1;
      local_counts[i][index + 1] += local_counts[i][index + 3] + here[1];
    }
  return row[index + 1] + counts[index + 2] * counts[index + 3];
}

#define DEFINE(name)                                                           \
  __attribute__ ((noipa)) static void name##_on_symbols (int index)            \
  {                                                                            \
    name##_body (global, per_thread, index);                                   \
    __asm__ ("" ::: "memory");                                                 \
    name##_body (per_thread, global, index);                                   \
  }                                                                            \
  void name (PARAMETERS)                                                       \
  {                                                                            \
    __builtin_memcpy (per_thread, in, BUFFER_BYTES);                           \
    name##_on_symbols (index);                                                 \
    __builtin_memcpy (out, per_thread, BUFFER_BYTES);                          \
    ((unsigned *)out)[63] = count (index, index);                              \
  }
KERNELS (DEFINE)
