/* Inputs for the drivers of floating-point kernels. Each defines ROUNDS, and
   the `fill` and `mix_outputs` of its own arrays. */
#define SEED 1
#include "../random.h"
#include "checksum.h"

#include <math.h>

enum { N = 256 };

static const double edges[] = {0.0,       -0.0,       0.0,       -0.0,     1.0,
                               -1.0,      INFINITY,   -INFINITY, NAN,      -NAN,
                               0x1p-1070, -0x1p-1070, 0x1p-140,  -0x1p-140};

/* A small multiple of 1/4: sums and products are exact in any order. */
static double quarters(void) { return ((int)(lcg() % 25) - 12) / 4.0; }

/* Even rounds use multiples of 1/4, which often cancel; odd ones add edge
   values. */
#define QUARTERS_OR(edges, round)                                              \
  (round % 2 && lcg() % 4 == 0 ? edges[lcg() % (sizeof edges / sizeof *edges)] \
                               : quarters())

/* For kernels whose flags let the sign of a zero change. */
static void mix_unsigned_zero(double x) { mix_real(x == 0 ? 0 : x); }

#define RUN(name, ...)                                                         \
  do {                                                                         \
    seed = SEED;                                                               \
    for (int round = 0; round < ROUNDS; round++) {                             \
      fill(round);                                                             \
      __VA_ARGS__;                                                             \
      mix_outputs();                                                           \
    }                                                                          \
    report(#name);                                                             \
  } while (0)
