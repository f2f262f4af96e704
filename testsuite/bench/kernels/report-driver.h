/* Inputs for the drivers of reports/ and of its look-alikes in traps/. */
#define SEED 0x243f6a8885a308d3
#include "../random.h"
#include "checksum.h"

#include <limits.h>

/* Fills with random bytes, half of them extreme. */
static void bytes(void *p, size_t n) {
  static const uint8_t edge[] = {0, 0xff, 0xff, 0xff, 0x7f, 0x80, 0x80, 0};
  for (size_t i = 0; i < n; i++) {
    uint64_t r = xorshift();
    ((uint8_t *)p)[i] = r & 64 ? edge[r >> 61] : r >> 24;
  }
}

/* Mostly values that cancel exactly, so that the sign of zero shows. */
static double real(void) {
  static const double edge[] = {0.0,
                                -0.0,
                                0.0,
                                -0.0,
                                1,
                                -1,
                                1,
                                -1,
                                1,
                                -1,
                                2,
                                -2,
                                0.5,
                                __builtin_inf(),
                                -__builtin_inf(),
                                __builtin_nan("")};
  uint64_t r = xorshift();
  return r & 0x300 ? edge[r >> 60] : (int32_t)(r >> 16) / 3e6;
}

static void reals(float *p, int n) {
  for (int i = 0; i < n; i++)
    p[i] = real();
}

static void mix_reals(const float *p, int n) {
  for (int i = 0; i < n; i++)
    mix_real(p[i]);
}

/* Half of the limbs are values at which carries change. */
static uint64_t limb(void) {
  static const uint64_t edge[] = {0,  1,          -1,         -1,
                                  -2, 1ull << 63, -1ull >> 1, 0xffffffff};
  uint64_t r = xorshift();
  return r & 64 ? edge[r >> 61] : xorshift();
}

static void limbs(uint64_t *p, int n) {
  for (int i = 0; i < n; i++)
    p[i] = limb();
}

static void smalls(int *p, int n) {
  for (int i = 0; i < n; i++)
    p[i] = (int)(xorshift() % 2001) - 1000;
}

#define RUN(name, ...)                                                         \
  do {                                                                         \
    for (int round = 0; round < 128; round++) {                                \
      __VA_ARGS__                                                              \
    }                                                                          \
    report(#name);                                                             \
  } while (0)
