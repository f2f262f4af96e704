/* Driver: prints one checksum per kernel. */

#include <stdint.h>
#include <stdio.h>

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
