/* Driver: prints one checksum per kernel. */
#include "../limb-driver.h"

u64 k_add256_cmp(u64 *restrict r, const u64 *a, const u64 *b);
u64 k_add256_builtin(u64 *restrict r, const u64 *a, const u64 *b);
u64 k_sub256(u64 *restrict r, const u64 *a, const u64 *b);
void k_mul3x3_cmp(u64 *restrict r, const u64 *a, const u64 *b);
void k_dot192(u64 *restrict r, const u64 *a, const u64 *b, size_t n);

int main(void) {
  RUN(k_add256_cmp, 100, k_add256_cmp(r, a, b));
  RUN(k_add256_builtin, 100, k_add256_builtin(r, a, b));
  RUN(k_sub256, 100, k_sub256(r, a, b));
  RUN(k_mul3x3_cmp, 100, (k_mul3x3_cmp(r, a, b), 0));
  RUN(k_dot192, 100, (k_dot192(r, a, b, i % 33), 0));
  return 0;
}
