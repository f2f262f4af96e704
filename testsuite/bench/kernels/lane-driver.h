/* Inputs for the drivers of vector kernels. */
#define SEED 0x243f6a8885a308d3
#include "../random.h"
#include "checksum.h"

enum { SIZE = 1024, N = 256, ROUNDS = 4 };

/* Round 0 is uniform, round 1 small, and the others favour the range limits. */
static uint64_t pick_int(int bits, int round) {
  uint64_t r = xorshift(), top = (uint64_t)1 << (bits - 1);
  if (round == 0 || (round == 2 && (r >> 40 & 1)))
    return xorshift();
  if (round == 1)
    return xorshift() % (2u << bits / 2) - (1u << bits / 2);
  return (r & 8 ? top : 0) + (r & 3) - 2;
}

/* The last round adds zeros, infinities and NaNs. */
static double pick_real(int round) {
  static const double edge[] = {0.0,
                                -0.0,
                                1.0,
                                -1.0,
                                __builtin_inf(),
                                -__builtin_inf(),
                                __builtin_nan(""),
                                0x1p-20};
  if (round == ROUNDS - 1 && xorshift() % 4 == 0)
    return edge[xorshift() % 8];
  return (double)(int64_t)xorshift() * 0x1p-63;
}

#define FILL_INT(a)                                                            \
  for (int i = 0; i < SIZE; i++)                                               \
  a[i] = pick_int(8 * sizeof a[0], round)

#define HASH_INT(a)                                                            \
  for (int i = 0; i < SIZE; i++)                                               \
  mix(a[i])

#define FILL_REAL(a)                                                           \
  for (int i = 0; i < SIZE; i++)                                               \
  a[i] = pick_real(round)

#define HASH_REAL(a)                                                           \
  for (int i = 0; i < SIZE; i++)                                               \
  mix_real(a[i])
