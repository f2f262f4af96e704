/* Driver: prints one checksum per kernel. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t seed = 8172408, sum;
static inline uint32_t rnd(void) {
  seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
  return seed >> 32;
}
static inline int pick(int lo, int hi) {
  return lo + (int)(rnd() % (uint32_t)(hi - lo + 1));
}
static inline void mix(uint64_t v) {
  sum = (sum ^ v) * 0x100000001b3ULL;
  sum ^= sum >> 29;
}
static inline void mix_bytes(const void *p, size_t n) {
  for (size_t i = 0; i < n; i++)
    mix(((const unsigned char *)p)[i]);
}
static inline void report(const char *name) {
  printf("%s %016llx\n", name, (unsigned long long)sum);
  sum = 0;
}
#define FILL(a, v)                                                             \
  for (size_t i = 0; i < sizeof(a) / sizeof *(a); i++)                         \
  (a)[i] = (v)
#define REPEAT(n) for (int r = 0; r < (n); r++)

struct writer {
  uint8_t *buf;
  int len;
};

uint32_t k_get_be32(const uint8_t *buf, int pos);
void k_put_le32(struct writer *w, uint32_t v);
uint32_t k_hash_words(const uint8_t *key, unsigned words);
uint32_t k_peek_bits(const uint8_t *buf, unsigned bitpos, int n);
int k_utf8_sum(const uint8_t *s, int n);
int k_lz_chain(const uint8_t *win, const int *prev, int cur, int best);

static uint8_t in[1024], out[1024];
static int prev[1024];

int main(void) {
  FILL(in, rnd());
  REPEAT(200) mix(k_get_be32(in + 512, pick(-512, 508)));
  report("k_get_be32");

  struct writer w = {out, 1};
  REPEAT(200) k_put_le32(&w, rnd());
  mix(w.len);
  mix_bytes(out, sizeof out);
  report("k_put_le32");

  REPEAT(30) mix(k_hash_words(in + r, r));
  report("k_hash_words");

  REPEAT(200) mix(k_peek_bits(in, pick(0, 8000), r % 25));
  report("k_peek_bits");

  FILL(in, rnd() | (i % 3 ? 0xc0 : 0));
  mix(k_utf8_sum(in, 0));
  mix(k_utf8_sum(in, 1024));
  report("k_utf8_sum");

  FILL(in, rnd() % 5 == 0);
  FILL(prev, (int)i - pick(1, 40));
  REPEAT(20) mix(k_lz_chain(in, prev, pick(500, 1000), 3 + r % 9));
  report("k_lz_chain");

  return 0;
}
