/* Driver: prints one checksum per kernel. */
#define SEED 8196165
#include "../address-driver.h"

int hist[16];
uint32_t k_unsigned_wrap(const uint8_t *p, unsigned i);
int k_unsigned_below(const uint8_t *p, unsigned i);
int k_known_bits_edge(const uint8_t *p, unsigned i);
int k_cast_wrap(const uint8_t *p, int i);
int k_truncated(const int *ring, uint8_t head);
int k_or_overlaps(const int *p, int i);
int k_reassociated(const uint8_t *p, int i, int j);
int k_base_outside(int i, int v);
int k_base_below(int i, int v);
int k_far_offsets(const uint8_t *p, int i);
uint32_t k_volatile_bytes(const volatile uint8_t *reg, int i);
int k_shared_index(const int *a, const int *b, const int *c, int i);
int k_single_access(const int *next, int i, int n);
unsigned k_loop_wraps(const uint8_t *p, unsigned start, unsigned n);

static int a[512];
static uint8_t large[0x51000];

int main(void) {
  uint8_t *big = wide_buffer();
  REPEAT(8) mix(k_unsigned_wrap(big, r - 4u));
  report("k_unsigned_wrap");

  REPEAT(4) mix(k_unsigned_below(big, r - 1u));
  report("k_unsigned_below");

  REPEAT(8) mix(k_known_bits_edge(big, 0x3ffffffcu + r));
  report("k_known_bits_edge");

  REPEAT(4) mix(k_cast_wrap(big, INT32_MAX - r));
  report("k_cast_wrap");

  FILL(a, pick(-9999, 9999));
  REPEAT(256) mix(k_truncated(a, r));
  report("k_truncated");

  REPEAT(64) mix(k_or_overlaps(a + 64, r - 32));
  report("k_or_overlaps");

  REPEAT(8) mix(k_reassociated(big, INT32_MAX, r));
  report("k_reassociated");

  REPEAT(7) mix(k_base_outside(1000 + r, pick(-999, 999)));
  report("k_base_outside");

  REPEAT(12) mix(k_base_below(r % 4 - 5, pick(2, 999)));
  report("k_base_below");

  FILL(large, lcg());
  REPEAT(50) mix(k_far_offsets(large, 0x30000 + pick(0, 999)));
  report("k_far_offsets");

  REPEAT(50) mix(k_volatile_bytes(large + 100, pick(-100, 100)));
  report("k_volatile_bytes");

  REPEAT(50) mix(k_shared_index(a, a + 100, a + 200, r - 1));
  report("k_shared_index");

  FILL(a, pick(-256, 255));
  mix(k_single_access(a + 256, 0, 300));
  report("k_single_access");

  REPEAT(8) mix(k_loop_wraps(big, -40u * r, 200));
  report("k_loop_wraps");

  return 0;
}
