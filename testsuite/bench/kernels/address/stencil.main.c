/* Driver: prints one checksum per kernel. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t seed = 9779965, sum;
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

int cells[40][40];
int k_box3(const uint8_t *img, int w, int x, int y);
int k_laplace3d(const int *u, int nx, int ny, int x, int y, int z);
void k_bilinear_rgb(uint8_t *restrict out, const uint8_t *img, int w, int fx,
                    int fy);
int k_life_cell(int x, int y);
void k_relax_listed(float *t, const int *list, int n, int w);

static uint8_t pix[4096];
static int vol[4096], list[300];
static float heat[1024];

int main(void) {
  FILL(pix, rnd());
  REPEAT(200) {
    int x = pick(1, 62);
    mix(k_box3(pix + 64 * 32, 64, x, pick(-31, 30)));
  }
  report("k_box3");

  FILL(vol, pick(-9999, 9999));
  REPEAT(200) {
    int x = pick(1, 14), y = pick(1, 14);
    mix(k_laplace3d(vol, 16, 16, x, y, pick(1, 14)));
  }
  report("k_laplace3d");

  REPEAT(200) {
    uint8_t o[3];
    int fx = pick(0, 30 * 256);
    k_bilinear_rgb(o, pix, 32, fx, pick(0, 30 * 256));
    mix_bytes(o, 3);
  }
  report("k_bilinear_rgb");

  for (int y = 0; y < 40; y++)
    FILL(cells[y], rnd() % 3 == 0);
  REPEAT(200) {
    int x = pick(1, 38);
    mix(k_life_cell(x, pick(1, 38)));
  }
  report("k_life_cell");

  FILL(heat, pick(0, 1000));
  FILL(list, pick(32, 991));
  k_relax_listed(heat, list, 0, 32);
  k_relax_listed(heat, list, 300, 32);
  mix_bytes(heat, sizeof heat);
  report("k_relax_listed");

  return 0;
}
