/* Times the entry points of torsion.c. */
#include "../clock.h"

typedef void inversion(void *, const void *);
inversion k_p256_invert, k_p384_invert, k_p448_invert, k_p521_invert;
void k_powm(void *, const void *, const void *, const void *, size_t);

int main(void) {
  TIME_KERNEL(k_p256_invert, 6);
  TIME_KERNEL(k_p384_invert, 3);
  TIME(k_p448_invert, 3, state[6] >>= 8; k_p448_invert(state + 32, state);
       k_p448_invert(state, state + 32));
  TIME(k_p521_invert, 3, state[8] &= 255; k_p521_invert(state + 32, state);
       k_p521_invert(state, state + 32));
  TIME(k_powm, 1, other[8] |= 1;
       k_powm(state + 32, state, other, other + 8, 64);
       k_powm(state, state + 32, other, other + 8, 64));
}
