/* Driver: prints one checksum per kernel. */
#define SEED 13383110
#include "../address-driver.h"

uint32_t k_wrapv_bytes(const uint8_t *p, int i);
void k_wrapv_store(uint8_t *p, int i, int v);
int k_wrapv_rows(const uint8_t *p, int w, int y);

static void mix_wide(const uint8_t *mid) {
  for (long long k = -2; k <= 2; k++)
    mix_bytes(mid + k * (1LL << 31) - 64, 128);
}

int main(void) {
  uint8_t *big = wide_buffer();
  REPEAT(6) mix(k_wrapv_bytes(big, INT32_MAX - r));
  report("k_wrapv_bytes");

  REPEAT(3) {
    k_wrapv_store(big, INT32_MIN + r, pick(0, 65535));
    mix_wide(big);
  }
  report("k_wrapv_store");

  REPEAT(8) mix(k_wrapv_rows(big, INT32_MIN, r));
  report("k_wrapv_rows");

  return 0;
}
