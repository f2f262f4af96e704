/* Times the kernels of field.c. */
#include "../../clock.h"

typedef void product(u64 *, const u64 *, const u64 *);
product k_mulx_rows4, k_fe51_mul, k_fe64_mul;
void k_mont4(u64 *, const u64 *, const u64 *, const u64 *, u64);
void k_poly1305(u64 *, const u64 *, const u64 *, size_t);

int main(void) {
  TIME_KERNEL(k_mont4, 2000, other, other + 8, other[16]);
  TIME_KERNEL(k_mulx_rows4, 3000, other);
  TIME_KERNEL(k_fe51_mul, 3000, other);
  TIME_KERNEL(k_fe64_mul, 3000, other);
  TIME(k_poly1305, 500, k_poly1305(state, other, other + 8, 16);
       k_poly1305(state, other, other + 16, 16));
}
