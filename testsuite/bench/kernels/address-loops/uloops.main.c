/* Driver: prints one checksum per kernel. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t seed = 9146445, sum;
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

void k_delta(int *restrict d, const int *restrict s, unsigned n);
void k_row_scale(int *restrict d, const int *restrict s, unsigned w,
                 unsigned y);
int k_fir_at(const short *x, const short *h, unsigned pos, unsigned taps);
void k_downmix(short *restrict mono, const short *restrict lr, unsigned n);

static int a[1024], b[1024];
static short s[1024], t[512];
static const unsigned len[] = {0, 1, 19, 256, 333};

int main(void) {
  FILL(a, pick(-9999, 9999));
  REPEAT(5) {
    k_delta(b, a, len[r]);
    mix_bytes(b, sizeof b);
  }
  report("k_delta");

  REPEAT(5) {
    k_row_scale(b, a, len[r], r % 3);
    mix_bytes(b, sizeof b);
  }
  report("k_row_scale");

  FILL(s, pick(-999, 999));
  REPEAT(5) mix(k_fir_at(s, s + 512, 31 * r, len[r]));
  report("k_fir_at");

  REPEAT(5) {
    k_downmix(t, s, len[r]);
    mix_bytes(t, sizeof t);
  }
  report("k_downmix");

  return 0;
}
