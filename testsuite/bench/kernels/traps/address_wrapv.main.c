/* Driver: prints one checksum per kernel. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
static uint64_t seed = 13383110, sum;
static inline uint32_t rnd(void) {
  seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
  return seed >> 32;
}
static inline int pick(int lo, int hi) {
  return lo + (int)(rnd() % (uint32_t)(hi - lo + 1));
}
static inline void mix(uint64_t v) {
  sum = (sum ^ v) * 0x100000001b3ULL;
  sum ^= sum >> 29;
}
static inline void mix_bytes(const void *p, size_t n) {
  for (size_t i = 0; i < n; i++)
    mix(((const unsigned char *)p)[i]);
}
static inline void report(const char *name) {
  printf("%s %016llx\n", name, (unsigned long long)sum);
  sum = 0;
}
#define FILL(a, v)                                                             \
  for (size_t i = 0; i < sizeof(a) / sizeof *(a); i++)                         \
  (a)[i] = (v)
#define REPEAT(n) for (int r = 0; r < (n); r++)

uint32_t k_wrapv_bytes(const uint8_t *p, int i);
void k_wrapv_store(uint8_t *p, int i, int v);
int k_wrapv_rows(const uint8_t *p, int w, int y);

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
      mid[k * (1LL << 31) + d] = rnd();
  return mid;
}
static void mix_wide(const uint8_t *mid) {
  for (long long k = -2; k <= 2; k++)
    mix_bytes(mid + k * (1LL << 31) - 64, 128);
}

int main(void) {
  uint8_t *big = wide_buffer();
  REPEAT(6) mix(k_wrapv_bytes(big, INT32_MAX - r));
  report("k_wrapv_bytes");

  REPEAT(3) {
    k_wrapv_store(big, INT32_MIN + r, pick(0, 65535));
    mix_wide(big);
  }
  report("k_wrapv_store");

  REPEAT(8) mix(k_wrapv_rows(big, INT32_MIN, r));
  report("k_wrapv_rows");

  return 0;
}
