/* Inputs for the drivers of address kernels, each of which defines SEED. */
#include "../random.h"
#include "checksum.h"

#include <stdlib.h>
#include <sys/mman.h>

static inline int pick(int lo, int hi) {
  return lo + (int)(lcg() % (uint32_t)(hi - lo + 1));
}

#define FILL(a, v)                                                             \
  for (size_t i = 0; i < sizeof(a) / sizeof *(a); i++)                         \
  (a)[i] = (v)

#define REPEAT(n) for (int r = 0; r < (n); r++)

/* Address space for every 32-bit index on both sides of the result; only
 * touched pages are backed. */
static uint8_t *wide_buffer(void) {
  void *p = mmap(0, (8ULL << 30) + 8192, PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (p == MAP_FAILED) {
    perror("mmap");
    exit(2);
  }
  uint8_t *mid = (uint8_t *)p + (4ULL << 30) + 4096;
  for (long long k = -2; k <= 2; k++)
    for (int d = -1024; d < 1024; d++)
      mid[k * (1LL << 31) + d] = lcg();
  return mid;
}
