/* Driver: prints one checksum per kernel. */
#include "../lane-driver.h"

void k_wrapping_round(uint8_t *restrict acc, const uint8_t *x, int n);
void k_wrapping_round_loop(uint32_t *restrict acc, const uint32_t *x, int n);
void k_wrapping_narrow(uint8_t *restrict dst, const uint16_t *x, int n);
void k_wrapping_saturate(uint8_t *restrict dst, const uint16_t *x, int n);
void k_shift_too_far(int16_t *restrict dst, const int32_t *x, int n);
void k_saturating_add(int16_t *restrict acc, const int16_t *x, int n);
void k_signed_widen(uint16_t *restrict acc, const int8_t *a, const int8_t *b,
                    int n);
void k_wrapping_abs(uint8_t *restrict acc, const int8_t *a, const int8_t *b,
                    int n);
void k_reversed_select(uint8_t *restrict acc, const uint8_t *a,
                       const uint8_t *b, int n);
void k_wrapping_average(uint8_t *restrict dst, const uint8_t *a,
                        const uint8_t *b, int n);
void k_mixed_signs(uint16_t *restrict acc, const int8_t *a, const uint8_t *b,
                   int n);
void k_overlapping_masks(uint32_t *restrict dst, const uint32_t *a,
                         const uint32_t *b, int n);
void k_source_overwritten(uint16_t *restrict acc, const uint16_t *x, int n);
void k_lane_no_contract(float *restrict y, const float *x, const float *c,
                        int n);
void k_scalar_no_contract(double *restrict y, const double *x, int n);

int main(void) {
  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t acc[SIZE];
    static uint8_t x[SIZE];
    FILL_INT(acc);
    FILL_INT(x);
    k_wrapping_round(acc, x, N);
    HASH_INT(acc);
  }
  report("k_wrapping_round");

  for (int round = 0; round < ROUNDS; round++) {
    static uint32_t acc[SIZE];
    static uint32_t x[SIZE];
    FILL_INT(acc);
    FILL_INT(x);
    k_wrapping_round_loop(acc, x, N);
    HASH_INT(acc);
  }
  report("k_wrapping_round_loop");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static uint16_t x[SIZE];
    FILL_INT(dst);
    FILL_INT(x);
    k_wrapping_narrow(dst, x, N);
    HASH_INT(dst);
  }
  report("k_wrapping_narrow");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static uint16_t x[SIZE];
    FILL_INT(dst);
    FILL_INT(x);
    k_wrapping_saturate(dst, x, N);
    HASH_INT(dst);
  }
  report("k_wrapping_saturate");

  for (int round = 0; round < ROUNDS; round++) {
    static int16_t dst[SIZE];
    static int32_t x[SIZE];
    FILL_INT(dst);
    FILL_INT(x);
    k_shift_too_far(dst, x, N);
    HASH_INT(dst);
  }
  report("k_shift_too_far");

  for (int round = 0; round < ROUNDS; round++) {
    static int16_t acc[SIZE];
    static int16_t x[SIZE];
    FILL_INT(acc);
    FILL_INT(x);
    k_saturating_add(acc, x, N);
    HASH_INT(acc);
  }
  report("k_saturating_add");

  for (int round = 0; round < ROUNDS; round++) {
    static uint16_t acc[SIZE];
    static int8_t a[SIZE];
    static int8_t b[SIZE];
    FILL_INT(acc);
    FILL_INT(a);
    FILL_INT(b);
    k_signed_widen(acc, a, b, N);
    HASH_INT(acc);
  }
  report("k_signed_widen");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t acc[SIZE];
    static int8_t a[SIZE];
    static int8_t b[SIZE];
    FILL_INT(acc);
    FILL_INT(a);
    FILL_INT(b);
    k_wrapping_abs(acc, a, b, N);
    HASH_INT(acc);
  }
  report("k_wrapping_abs");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t acc[SIZE];
    static uint8_t a[SIZE];
    static uint8_t b[SIZE];
    FILL_INT(acc);
    FILL_INT(a);
    FILL_INT(b);
    k_reversed_select(acc, a, b, N);
    HASH_INT(acc);
  }
  report("k_reversed_select");

  for (int round = 0; round < ROUNDS; round++) {
    static uint8_t dst[SIZE];
    static uint8_t a[SIZE];
    static uint8_t b[SIZE];
    FILL_INT(dst);
    FILL_INT(a);
    FILL_INT(b);
    k_wrapping_average(dst, a, b, N);
    HASH_INT(dst);
  }
  report("k_wrapping_average");

  for (int round = 0; round < ROUNDS; round++) {
    static uint16_t acc[SIZE];
    static int8_t a[SIZE];
    static uint8_t b[SIZE];
    FILL_INT(acc);
    FILL_INT(a);
    FILL_INT(b);
    k_mixed_signs(acc, a, b, N);
    HASH_INT(acc);
  }
  report("k_mixed_signs");

  for (int round = 0; round < ROUNDS; round++) {
    static uint32_t dst[SIZE];
    static uint32_t a[SIZE];
    static uint32_t b[SIZE];
    FILL_INT(dst);
    FILL_INT(a);
    FILL_INT(b);
    k_overlapping_masks(dst, a, b, N);
    HASH_INT(dst);
  }
  report("k_overlapping_masks");

  for (int round = 0; round < ROUNDS; round++) {
    static uint16_t acc[SIZE];
    static uint16_t x[SIZE];
    FILL_INT(acc);
    FILL_INT(x);
    k_source_overwritten(acc, x, N);
    HASH_INT(acc);
  }
  report("k_source_overwritten");

  for (int round = 0; round < ROUNDS; round++) {
    static float y[SIZE];
    static float x[SIZE];
    static float c[SIZE];
    FILL_REAL(y);
    FILL_REAL(x);
    FILL_REAL(c);
    k_lane_no_contract(y, x, c, N);
    HASH_REAL(y);
  }
  report("k_lane_no_contract");

  for (int round = 0; round < ROUNDS; round++) {
    static double y[SIZE];
    static double x[SIZE];
    FILL_REAL(y);
    FILL_REAL(x);
    k_scalar_no_contract(y, x, N);
    HASH_REAL(y);
  }
  report("k_scalar_no_contract");

  return 0;
}
