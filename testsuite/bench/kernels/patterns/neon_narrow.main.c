/* Driver: prints one checksum per kernel. */
#include "../lane-driver.h"

void k_gain_q15(int16_t *restrict y, const int16_t *x, const int16_t *g, int n);
void k_pack_pixels(uint8_t *restrict dst, const int16_t *sum, int n);
void k_bilinear(uint8_t *restrict dst, const uint8_t *a, const uint8_t *b,
                int n);
void k_descale(int16_t *restrict dst, const int32_t *src, int n);
void k_butterfly_high(int16_t *restrict sum, int16_t *restrict diff,
                      const int32_t *a, const int32_t *b, int n);
void k_downmix(int16_t *restrict mono, const int16_t *l, const int16_t *r,
               int n);
void k_half_pel(uint8_t *restrict dst, const uint8_t *src, int n);
void k_edge_mask(uint8_t *restrict mask, const uint8_t *p, const uint8_t *q,
                 int n);

int main(void) {
  for (int round = 0; round < ROUNDS; round++) {
    static int16_t y[SIZE];
    static int16_t x[SIZE];
    static int16_t g[SIZE];
    FILL_INT(y);
    FILL_INT(x);
    FILL_INT(g);
    k_gain_q15(y, x, g, N);
    HASH_INT(y);
  }
  report("k_gain_q15");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static int16_t sums[SIZE];
    FILL_INT(dst);
    FILL_INT(sums);
    k_pack_pixels(dst, sums, N);
    HASH_INT(dst);
  }
  report("k_pack_pixels");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static uint8_t a[SIZE];
    static uint8_t b[SIZE];
    FILL_INT(dst);
    FILL_INT(a);
    FILL_INT(b);
    k_bilinear(dst, a, b, N);
    HASH_INT(dst);
  }
  report("k_bilinear");

  for (int round = 0; round < ROUNDS; round++) {
    static int16_t dst[SIZE];
    static int32_t src[SIZE];
    FILL_INT(dst);
    FILL_INT(src);
    k_descale(dst, src, N);
    HASH_INT(dst);
  }
  report("k_descale");

  for (int round = 0; round < ROUNDS; round++) {
    static int16_t sums[SIZE];
    static int16_t diff[SIZE];
    static int32_t a[SIZE];
    static int32_t b[SIZE];
    FILL_INT(sums);
    FILL_INT(diff);
    FILL_INT(a);
    FILL_INT(b);
    k_butterfly_high(sums, diff, a, b, N);
    HASH_INT(sums);
    HASH_INT(diff);
  }
  report("k_butterfly_high");

  for (int round = 0; round < ROUNDS; round++) {
    static int16_t mono[SIZE];
    static int16_t l[SIZE];
    static int16_t r[SIZE];
    FILL_INT(mono);
    FILL_INT(l);
    FILL_INT(r);
    k_downmix(mono, l, r, N);
    HASH_INT(mono);
  }
  report("k_downmix");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static uint8_t src[SIZE];
    FILL_INT(dst);
    FILL_INT(src);
    k_half_pel(dst, src, N);
    HASH_INT(dst);
  }
  report("k_half_pel");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t mask[SIZE];
    static uint8_t p[SIZE];
    static uint8_t q[SIZE];
    FILL_INT(mask);
    FILL_INT(p);
    FILL_INT(q);
    k_edge_mask(mask, p, q, N);
    HASH_INT(mask);
  }
  report("k_edge_mask");

  return 0;
}
