/* Driver: prints one checksum per kernel. */
#include "../lane-driver.h"

void k_merge_channels(uint32_t *restrict dst, const uint32_t *a,
                      const uint32_t *b, int n);
void k_choose(uint32_t *restrict e, const uint32_t *f, const uint32_t *g,
              int n);
void k_add_distance(uint16_t *restrict acc, const uint16_t *a,
                    const uint16_t *b, int n);
void k_average_down(uint8_t *restrict dst, const uint8_t *a, const uint8_t *b,
                    int n);
void k_average_up(uint16_t *restrict dst, const uint16_t *a, const uint16_t *b,
                  int n);
void k_limb_mac(uint64_t *restrict col, const uint32_t *a, const uint32_t *b,
                int n);
void k_pack_nibbles(uint8_t *restrict dst, const uint8_t *lo, const uint8_t *hi,
                    int n);
void k_add_rounded(uint32_t *restrict acc, const uint32_t *src, int n);

int main(void) {
  for (int round = 0; round < ROUNDS; round++) {
    static uint32_t dst[SIZE];
    static uint32_t a[SIZE];
    static uint32_t b[SIZE];
    FILL_INT(dst);
    FILL_INT(a);
    FILL_INT(b);
    k_merge_channels(dst, a, b, N);
    HASH_INT(dst);
  }
  report("k_merge_channels");

  for (int round = 0; round < ROUNDS; round++) {
    static uint32_t e[SIZE];
    static uint32_t f[SIZE];
    static uint32_t g[SIZE];
    FILL_INT(e);
    FILL_INT(f);
    FILL_INT(g);
    k_choose(e, f, g, N);
    HASH_INT(e);
  }
  report("k_choose");

  for (int round = 0; round < ROUNDS; round++) {
    static uint16_t acc[SIZE];
    static uint16_t a[SIZE];
    static uint16_t b[SIZE];
    FILL_INT(acc);
    FILL_INT(a);
    FILL_INT(b);
    k_add_distance(acc, a, b, N);
    HASH_INT(acc);
  }
  report("k_add_distance");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static uint8_t a[SIZE];
    static uint8_t b[SIZE];
    FILL_INT(dst);
    FILL_INT(a);
    FILL_INT(b);
    k_average_down(dst, a, b, N);
    HASH_INT(dst);
  }
  report("k_average_down");

  for (int round = 0; round < ROUNDS; round++) {
    static uint16_t dst[SIZE];
    static uint16_t a[SIZE];
    static uint16_t b[SIZE];
    FILL_INT(dst);
    FILL_INT(a);
    FILL_INT(b);
    k_average_up(dst, a, b, N);
    HASH_INT(dst);
  }
  report("k_average_up");

  for (int round = 0; round < ROUNDS; round++) {
    static uint64_t col[SIZE];
    static uint32_t a[SIZE];
    static uint32_t b[SIZE];
    FILL_INT(col);
    FILL_INT(a);
    FILL_INT(b);
    k_limb_mac(col, a, b, N);
    HASH_INT(col);
  }
  report("k_limb_mac");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static uint8_t lo[SIZE];
    static uint8_t hi[SIZE];
    FILL_INT(dst);
    FILL_INT(lo);
    FILL_INT(hi);
    k_pack_nibbles(dst, lo, hi, N);
    HASH_INT(dst);
  }
  report("k_pack_nibbles");

  for (int round = 0; round < ROUNDS; round++) {
    static uint32_t acc[SIZE];
    static uint32_t src[SIZE];
    FILL_INT(acc);
    FILL_INT(src);
    k_add_rounded(acc, src, N);
    HASH_INT(acc);
  }
  report("k_add_rounded");

  return 0;
}
