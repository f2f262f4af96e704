/* The kernels in the outlined body of a parallel loop, and a SIMD loop.  */
#include "kernels.h"

#define DEFINE(name)                                                           \
  void name (PARAMETERS)                                                       \
  {                                                                            \
    _Pragma ("omp parallel for num_threads (2)")                               \
    for (int part = 0; part < 4; part++)                                       \
      name##_body ((char *)out + 64 * part, in, index ^ part);                 \
    mix (out, in, index);                                                      \
  }

__attribute__ ((noipa)) static void
mix (unsigned short *r, const unsigned short *a, unsigned start)
{
#pragma omp simd
  for (unsigned i = 0; i < 100 + start; i++)
    r[i] ^= (a[start + i] & a[i]) + ((a[start + i] ^ a[i]) >> 1);
}

KERNELS (DEFINE)
