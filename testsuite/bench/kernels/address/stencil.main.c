/* Driver: prints one checksum per kernel. */
#define SEED 9779965
#include "../address-driver.h"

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
  FILL(pix, lcg());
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
    FILL(cells[y], lcg() % 3 == 0);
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
