/* Driver: prints one checksum per kernel. */
#include "../limb-driver.h"

void k_mont4(u64 *restrict r, const u64 *a, const u64 *b, const u64 *p, u64 n0);
void k_mulx_rows4(u64 *restrict r, const u64 *a, const u64 *b);
void k_fe51_mul(u64 *restrict r, const u64 *a, const u64 *b);
void k_fe64_mul(u64 *restrict r, const u64 *a, const u64 *b);
void k_poly1305(u64 *h, const u64 *key, const u64 *m, size_t blocks);

int main(void) {
  RUN(k_mont4, 100, (k_mont4(r, a, b, c, c[15]), 0));
  RUN(k_mulx_rows4, 100, (k_mulx_rows4(r, a, b), 0));
  RUN(k_fe51_mul, 100, (k_fe51_mul(r, a, b), 0));
  RUN(k_fe64_mul, 100, (k_fe64_mul(r, a, b), 0));
  RUN(k_poly1305, 100, (k_poly1305(r, a, b, i % 17), 0));
  return 0;
}
