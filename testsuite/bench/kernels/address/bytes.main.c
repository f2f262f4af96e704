/* Driver: prints one checksum per kernel. */
#define SEED 8172408
#include "../address-driver.h"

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
  FILL(in, lcg());
  REPEAT(200) mix(k_get_be32(in + 512, pick(-512, 508)));
  report("k_get_be32");

  struct writer w = {out, 1};
  REPEAT(200) k_put_le32(&w, lcg());
  mix(w.len);
  mix_bytes(out, sizeof out);
  report("k_put_le32");

  REPEAT(30) mix(k_hash_words(in + r, r));
  report("k_hash_words");

  REPEAT(200) mix(k_peek_bits(in, pick(0, 8000), r % 25));
  report("k_peek_bits");

  FILL(in, lcg() | (i % 3 ? 0xc0 : 0));
  mix(k_utf8_sum(in, 0));
  mix(k_utf8_sum(in, 1024));
  report("k_utf8_sum");

  FILL(in, lcg() % 5 == 0);
  FILL(prev, (int)i - pick(1, 40));
  REPEAT(20) mix(k_lz_chain(in, prev, pick(500, 1000), 3 + r % 9));
  report("k_lz_chain");

  return 0;
}
