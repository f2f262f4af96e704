/* Driver: prints one checksum per kernel. */
#include "../limb-driver.h"

void k_mul2x2(u64 *restrict r, const u64 *a, const u64 *b);
void k_mul4x4(u64 *restrict r, const u64 *a, const u64 *b);
void k_mul4x4_rolled(u64 *restrict r, const u64 *a, const u64 *b);
void k_mul8x8(u64 *restrict r, const u64 *a, const u64 *b);
void k_comba4(u64 *restrict r, const u64 *a, const u64 *b);
void k_sqr4(u64 *restrict r, const u64 *a);
u64 k_addmul_1(u64 *r, const u64 *a, size_t n, u64 b);

int main(void) {
  RUN(k_mul2x2, 100, (k_mul2x2(r, a, b), 0));
  RUN(k_mul4x4, 100, (k_mul4x4(r, a, b), 0));
  RUN(k_mul4x4_rolled, 100, (k_mul4x4_rolled(r, a, b), 0));
  RUN(k_mul8x8, 100, (k_mul8x8(r, a, b), 0));
  RUN(k_comba4, 100, (k_comba4(r, a, b), 0));
  RUN(k_sqr4, 100, (k_sqr4(r, a), 0));
  RUN(k_addmul_1, 100, k_addmul_1(r, a, i % 33, b[0]));
  return 0;
}
