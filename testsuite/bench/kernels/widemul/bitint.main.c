/* Driver: prints one checksum per kernel. */
#include "../limb-driver.h"

void k_bitint256(u64 *restrict r, const u64 *a, const u64 *b);
void k_bitint256_full(u64 *restrict r, const u64 *a, const u64 *b);

int main(void) {
  RUN(k_bitint256, 100, (k_bitint256(r, a, b), 0));
  RUN(k_bitint256_full, 100, (k_bitint256_full(r, a, b), 0));
  return 0;
}
