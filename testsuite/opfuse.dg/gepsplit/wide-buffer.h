/* For tests in which an index really wraps.  */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

#define KERNEL __attribute__ ((noipa))
#define SHOW(value) printf ("%d: %lld\n", __LINE__, (long long) (value))

/* Address space for any 32-bit index, on both sides of the result.  The bytes
   near each multiple of 2^31 are set, and differ from place to place.  */
static __attribute__ ((no_opfuse, noipa, unused)) uint8_t *
wide_buffer (void)
{
  uint8_t *p = mmap (0, (8ULL << 30) + 8192, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (p == MAP_FAILED)
    abort ();
  p += (4ULL << 30) + 4096;
  uint32_t seed = 1;
  for (long k = -2; k <= 2; k++)
    for (int d = -1024; d < 1024; d++)
      p[k * (1L << 31) + d] = (seed = seed * 1664525 + 1013904223) >> 24 | 1;
  return p;
}
