/* Driver: prints one checksum per kernel. */

#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { SIZE = 1024, N = 256, ROUNDS = 4 };

static uint64_t state = 0x243f6a8885a308d3u, sum;

static uint64_t next(void) {
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return state;
}

static void mix(uint64_t v) {
  sum = (sum ^ v) * 0x100000001b3u;
  sum ^= sum >> 29;
}

static void report(const char *name) {
  printf("%s %016llx\n", name, (unsigned long long)sum);
  sum = 0;
}

/* Round 0 is uniform, round 1 small, and the others favour the range limits. */
static uint64_t pick_int(int bits, int round) {
  uint64_t r = next(), top = (uint64_t)1 << (bits - 1);
  if (round == 0 || (round == 2 && (r >> 40 & 1)))
    return next();
  if (round == 1)
    return next() % (2u << bits / 2) - (1u << bits / 2);
  return (r & 8 ? top : 0) + (r & 3) - 2;
}

#define FILL_INT(a)                                                            \
  for (int i = 0; i < SIZE; i++)                                               \
  a[i] = pick_int(8 * sizeof a[0], round)
#define HASH_INT(a)                                                            \
  for (int i = 0; i < SIZE; i++)                                               \
  mix(a[i])

/* The last round adds zeros, infinities and NaNs. */
static double pick_real(int round) {
  static const double edge[] = {0.0,
                                -0.0,
                                1.0,
                                -1.0,
                                __builtin_inf(),
                                -__builtin_inf(),
                                __builtin_nan(""),
                                0x1p-20};
  if (round == ROUNDS - 1 && next() % 4 == 0)
    return edge[next() % 8];
  return (double)(int64_t)next() * 0x1p-63;
}

static void mix_real(double d) {
  uint64_t bits = 0x7ff8000000000000u;
  if (d == d)
    memcpy(&bits, &d, sizeof bits);
  mix(bits);
}

#define FILL_REAL(a)                                                           \
  for (int i = 0; i < SIZE; i++)                                               \
  a[i] = pick_real(round)
#define HASH_REAL(a)                                                           \
  for (int i = 0; i < SIZE; i++)                                               \
  mix_real(a[i])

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
