/* The drivers' random numbers, which start from SEED. Published instruction
   counts depend on the inputs, and so on each driver's generator and seed. */
#include <stdint.h>

static uint64_t seed = SEED;

static uint32_t lcg(void) {
  seed = seed * 6364136223846793005u + 1442695040888963407u;
  return seed >> 32;
}

static uint64_t xorshift(void) {
  seed ^= seed << 13;
  seed ^= seed >> 7;
  seed ^= seed << 17;
  return seed;
}
