/* Times the kernels of bignum.c. */
#include "../../clock.h"

typedef void product(u64 *, const u64 *, const u64 *);
product k_mul4x4, k_mul4x4_rolled, k_mul8x8, k_comba4;
void k_sqr4(u64 *, const u64 *);

int main(void) {
  TIME_KERNEL(k_mul4x4, 3000, other);
  TIME_KERNEL(k_mul4x4_rolled, 3000, other);
  TIME_KERNEL(k_mul8x8, 1000, other);
  TIME_KERNEL(k_comba4, 3000, other);
  TIME_KERNEL(k_sqr4, 3000);
}
