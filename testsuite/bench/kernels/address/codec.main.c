/* Driver: prints one checksum per kernel. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t seed = 7847729, sum;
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

void k_idct4_row(int *blk, int row);
void k_deblock_edge(uint8_t *pix, int pos, int stride, int limit);
int k_halfpel_vertical(const uint8_t *ref, int stride, int x, int y);
void k_butterfly(float *z, int a, int b, float wr, float wi);
void k_add_residual(int *restrict dst, const int *restrict res, int d, int s);
void k_palette_rgba(uint8_t *restrict out, const uint8_t *restrict pal,
                    const uint16_t *restrict idx, int n);

static uint8_t pix[4096], rgba[1200];
static uint16_t idx[300];
static int coef[1024];
static float z[512];

int main(void) {
  FILL(coef, pick(-2048, 2047));
  REPEAT(256) k_idct4_row(coef + 512, r - 128);
  mix_bytes(coef, sizeof coef);
  report("k_idct4_row");

  FILL(pix, rnd());
  REPEAT(60) k_deblock_edge(pix, pick(1024, 3000), r & 1 ? 64 : -64, 50);
  mix_bytes(pix, sizeof pix);
  report("k_deblock_edge");

  FILL(pix, rnd());
  REPEAT(200) {
    int x = pick(0, 63);
    mix(k_halfpel_vertical(pix + 2048, r & 1 ? 64 : -64, x, pick(-28, 28)));
  }
  report("k_halfpel_vertical");

  /* Small whole numbers keep every product exact. */
  FILL(z, pick(-100, 100));
  REPEAT(128) k_butterfly(z, r, r + 128, r % 5 + 1, r % 7 + 1);
  FILL(coef, i < 512 ? (int)z[i] : 0);
  mix_bytes(coef, sizeof coef);
  report("k_butterfly");

  FILL(coef, pick(-999, 999));
  REPEAT(200) {
    int d = pick(0, 508);
    k_add_residual(coef, coef + 768, d, pick(-256, 252));
  }
  mix_bytes(coef, sizeof coef);
  report("k_add_residual");

  FILL(idx, rnd() % 1024);
  k_palette_rgba(rgba, pix, idx, 0);
  k_palette_rgba(rgba, pix, idx, 300);
  mix_bytes(rgba, sizeof rgba);
  report("k_palette_rgba");

  return 0;
}
