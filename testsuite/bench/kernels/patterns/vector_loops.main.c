/* Driver: prints one checksum per kernel. */
#include "../lane-driver.h"

void k_activity(uint8_t *restrict acc, const uint8_t *a, const uint8_t *b);
void k_stereo_cost(uint16_t *restrict cost, const uint8_t *left,
                   const uint8_t *right);
int k_sad_u16(const uint16_t *a, const uint16_t *b);
void k_reconstruct(int16_t *restrict pred, const int16_t *res);
void k_to_8bit(uint8_t *restrict dst, const uint16_t *src);
void k_masked_copy(uint8_t *restrict dst, const uint8_t *src,
                   const uint8_t *mask);
void k_clip_pixels(uint8_t *restrict dst, const int16_t *src);
int32_t k_dc_offset(const int16_t *x);

int main(void) {
  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t acc[SIZE];
    static uint8_t a[SIZE];
    static uint8_t b[SIZE];
    FILL_INT(acc);
    FILL_INT(a);
    FILL_INT(b);
    k_activity(acc, a, b);
    HASH_INT(acc);
  }
  report("k_activity");

  for (int round = 0; round < ROUNDS; round++) {
    static uint16_t cost[SIZE];
    static uint8_t left[SIZE];
    static uint8_t right[SIZE];
    FILL_INT(cost);
    FILL_INT(left);
    FILL_INT(right);
    k_stereo_cost(cost, left, right);
    HASH_INT(cost);
  }
  report("k_stereo_cost");

  for (int round = 0; round < ROUNDS; round++) {
    static uint16_t a[SIZE];
    static uint16_t b[SIZE];
    FILL_INT(a);
    FILL_INT(b);
    mix(k_sad_u16(a, b));
  }
  report("k_sad_u16");

  for (int round = 0; round < ROUNDS; round++) {
    static int16_t pred[SIZE];
    static int16_t res[SIZE];
    FILL_INT(pred);
    FILL_INT(res);
    k_reconstruct(pred, res);
    HASH_INT(pred);
  }
  report("k_reconstruct");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static uint16_t src[SIZE];
    FILL_INT(dst);
    FILL_INT(src);
    k_to_8bit(dst, src);
    HASH_INT(dst);
  }
  report("k_to_8bit");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static uint8_t src[SIZE];
    static uint8_t mask[SIZE];
    FILL_INT(dst);
    FILL_INT(src);
    FILL_INT(mask);
    k_masked_copy(dst, src, mask);
    HASH_INT(dst);
  }
  report("k_masked_copy");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static int16_t src[SIZE];
    FILL_INT(dst);
    FILL_INT(src);
    k_clip_pixels(dst, src);
    HASH_INT(dst);
  }
  report("k_clip_pixels");

  for (int round = 0; round < ROUNDS; round++) {
    static int16_t x[SIZE];
    FILL_INT(x);
    mix(k_dc_offset(x));
  }
  report("k_dc_offset");

  return 0;
}
