/* Times the entry points of secp256k1.c. */
#include "../clock.h"

int k_secp_keygen(void *public_key, const void *secret);
int k_secp_sign(void *out, const void *digest, const void *secret);
int k_secp_verify(const void *in, const void *digest, const void *public_key);

int main(void) {
  u64 key[5], signature[8];
  fill();
  k_secp_keygen(key, other);
  k_secp_sign(signature, other + 8, other);
  TIME_KERNEL(k_secp_sign, 1, other);
  TIME(k_secp_verify, 1, state[0] += k_secp_verify(signature, other + 8, key);
       state[1] += k_secp_verify(signature, other + 8, key));
}
