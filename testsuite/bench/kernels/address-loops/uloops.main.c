/* Driver: prints one checksum per kernel. */
#define SEED 9146445
#include "../address-driver.h"

void k_delta(int *restrict d, const int *restrict s, unsigned n);
void k_row_scale(int *restrict d, const int *restrict s, unsigned w,
                 unsigned y);
int k_fir_at(const short *x, const short *h, unsigned pos, unsigned taps);
void k_downmix(short *restrict mono, const short *restrict lr, unsigned n);

static int a[1024], b[1024];
static short s[1024], t[512];
static const unsigned len[] = {0, 1, 19, 256, 333};

int main(void) {
  FILL(a, pick(-9999, 9999));
  REPEAT(5) {
    k_delta(b, a, len[r]);
    mix_bytes(b, sizeof b);
  }
  report("k_delta");

  REPEAT(5) {
    k_row_scale(b, a, len[r], r % 3);
    mix_bytes(b, sizeof b);
  }
  report("k_row_scale");

  FILL(s, pick(-999, 999));
  REPEAT(5) mix(k_fir_at(s, s + 512, 31 * r, len[r]));
  report("k_fir_at");

  REPEAT(5) {
    k_downmix(t, s, len[r]);
    mix_bytes(t, sizeof t);
  }
  report("k_downmix");

  return 0;
}
