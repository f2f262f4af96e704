/* Driver: prints one checksum per kernel. */
#define SEED 7847729
#include "../address-driver.h"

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

  FILL(pix, lcg());
  REPEAT(60) k_deblock_edge(pix, pick(1024, 3000), r & 1 ? 64 : -64, 50);
  mix_bytes(pix, sizeof pix);
  report("k_deblock_edge");

  FILL(pix, lcg());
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

  FILL(idx, lcg() % 1024);
  k_palette_rgba(rgba, pix, idx, 0);
  k_palette_rgba(rgba, pix, idx, 300);
  mix_bytes(rgba, sizeof rgba);
  report("k_palette_rgba");

  return 0;
}
