/* The bits of floats in which two builds are allowed to differ.  */

#include "testsuite/fuzz/harness/harness.h"

static u64
sign_bit (int bytes)
{
  return 1ul << (8 * bytes - 1);
}

static u64
infinity (int bytes)
{
  int fraction_bits = bytes == sizeof (f64)   ? 52
                      : bytes == sizeof (f32) ? 23
                                              : 10;
  return sign_bit (bytes) - (1ul << fraction_bits);
}

bool
finite_p (u64 bits, int bytes)
{
  return (bits & ~sign_bit (bytes)) < infinity (bytes);
}

u64
canonical_float (u64 bits, int bytes)
{
  u64 magnitude = bits & ~sign_bit (bytes);
  if (magnitude > infinity (bytes))
    return sign_bit (bytes) - 1;
  return modes.loose_floats && !magnitude ? 0 : bits;
}
