/* Driver: prints one checksum per kernel. */
#include "../limb-driver.h"

u128 k_lcg128(u128 a, u128 b);
u128 k_smul_acc(int64_t a, int64_t b, int64_t c, int64_t d, int64_t bias);
u128 k_mulhi128(u128 a, u128 b);
int k_mul_checked128(u128 *r, u128 a, u128 b);
u64 k_mul64_halves(u64 a, u64 b);
u128 k_div1e19(u128 a);

int main(void) {
  RUN(k_lcg128, 400, k_lcg128(wide(a), wide(b)));
  RUN(k_smul_acc, 400, k_smul_acc(a[0], a[1], b[0], b[1], c[0]));
  RUN(k_mulhi128, 400, k_mulhi128(wide(a), wide(b)));
  RUN(k_mul_checked128, 400,
      k_mul_checked128(&w, wide(a) >> (i % 128), wide(b) >> (c[0] % 128)));
  RUN(k_mul64_halves, 400, k_mul64_halves(a[0], b[0]));
  RUN(k_div1e19, 200, k_div1e19(wide(a)));
  return 0;
}
