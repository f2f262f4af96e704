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
