/* Driver: prints one checksum per kernel. */
#include "../lane-driver.h"

void k_add_residual(int16_t *restrict row, const int16_t *res, int n);
void k_mix_planes(uint8_t *restrict dst, const uint8_t *a, const uint8_t *b,
                  int n);
void k_round_limbs(uint64_t *restrict hi, const uint64_t *lo, int n);
void k_fold_energy(int32_t *restrict out, const int32_t *x, int n);
void k_lifting_step(int32_t *restrict even, const int32_t *odd, int n);
uint32_t k_sad16x16(const uint8_t *cur, const uint8_t *ref);
void k_motion_history(uint32_t *restrict hist, const uint16_t *a,
                      const uint16_t *b, int n);
void k_box2x2(uint16_t *restrict out, const uint8_t *top, const uint8_t *bottom,
              int n);
uint64_t k_word_sum(const uint32_t *p, int n);
void k_add_spread(uint8_t *restrict acc, const uint8_t *a, const uint8_t *b,
                  int n);

int main(void) {
  for (int round = 0; round < ROUNDS; round++) {
    static int16_t row[SIZE];
    static int16_t res[SIZE];
    FILL_INT(row);
    FILL_INT(res);
    k_add_residual(row, res, N);
    HASH_INT(row);
  }
  report("k_add_residual");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static uint8_t a[SIZE];
    static uint8_t b[SIZE];
    FILL_INT(dst);
    FILL_INT(a);
    FILL_INT(b);
    k_mix_planes(dst, a, b, N);
    HASH_INT(dst);
  }
  report("k_mix_planes");

  for (int round = 0; round < ROUNDS; round++) {
    static uint64_t hi[SIZE];
    static uint64_t lo[SIZE];
    FILL_INT(hi);
    FILL_INT(lo);
    k_round_limbs(hi, lo, N);
    HASH_INT(hi);
  }
  report("k_round_limbs");

  for (int round = 0; round < ROUNDS; round++) {
    static int32_t out[SIZE];
    static int32_t x[SIZE];
    FILL_INT(out);
    FILL_INT(x);
    k_fold_energy(out, x, N);
    HASH_INT(out);
  }
  report("k_fold_energy");

  for (int round = 0; round < ROUNDS; round++) {
    static int32_t even[SIZE];
    static int32_t odd[SIZE];
    FILL_INT(even);
    FILL_INT(odd);
    k_lifting_step(even, odd, N);
    HASH_INT(even);
  }
  report("k_lifting_step");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t cur[SIZE];
    static uint8_t ref[SIZE];
    FILL_INT(cur);
    FILL_INT(ref);
    mix(k_sad16x16(cur, ref));
  }
  report("k_sad16x16");

  for (int round = 0; round < ROUNDS; round++) {
    static uint32_t hist[SIZE];
    static uint16_t a[SIZE];
    static uint16_t b[SIZE];
    FILL_INT(hist);
    FILL_INT(a);
    FILL_INT(b);
    k_motion_history(hist, a, b, N);
    HASH_INT(hist);
  }
  report("k_motion_history");

  for (int round = 0; round < ROUNDS; round++) {
    static uint16_t out[SIZE];
    static uint8_t top[SIZE];
    static uint8_t bottom[SIZE];
    FILL_INT(out);
    FILL_INT(top);
    FILL_INT(bottom);
    k_box2x2(out, top, bottom, N);
    HASH_INT(out);
  }
  report("k_box2x2");

  for (int round = 0; round < ROUNDS; round++) {
    static uint32_t p[SIZE];
    FILL_INT(p);
    mix(k_word_sum(p, N));
  }
  report("k_word_sum");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t acc[SIZE];
    static uint8_t a[SIZE];
    static uint8_t b[SIZE];
    FILL_INT(acc);
    FILL_INT(a);
    FILL_INT(b);
    k_add_spread(acc, a, b, N);
    HASH_INT(acc);
  }
  report("k_add_spread");

  return 0;
}
