/* Inputs and checksums for the drivers of libraries. */
#define SEED 1
#include "../random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void fill(void *buffer, size_t size) {
  for (size_t i = 0; i < size; i++)
    ((uint8_t *)buffer)[i] = lcg();
}

/* A multiple of 2^-15 in [-1, 1). */
static float uniform(void) { return (int16_t)lcg() / 32768.0f; }

/* Gradients, a chequerboard and a little noise. */
static void paint(uint8_t *pixels, int width, int height, int channels) {
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      for (int c = 0; c < channels; c++)
        *pixels++ = (x * (c + 1) + y * (3 - c)) % 160 +
                    ((x / 11 + y / 7) & 1) * 64 + lcg() % 8;
}

static void check(int ok, const char *what) {
  if (!ok) {
    fprintf(stderr, "failed: %s\n", what);
    exit(1);
  }
}

static void report(const char *name, const void *data, size_t size) {
  uint64_t hash = 0xcbf29ce484222325u;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ ((const uint8_t *)data)[i]) * 0x100000001b3u;
  printf("%s %016llx\n", name, (unsigned long long)hash);
}

static int exact;

/* Compilers fuse multiplies and adds differently, so by default only a coarse
   projection of the results is hashed.  With any argument, every bit is. */
static void report_floats(const char *name, const float *values, size_t count) {
  if (exact) {
    report(name, values, count * sizeof *values);
    return;
  }
  double projection = 0, energy = 0;
  for (size_t i = 0; i < count; i++) {
    projection += lcg() & 1 ? values[i] : -values[i];
    energy += (double)values[i] * values[i];
  }
  long coarse[2] = {lround(256 * projection / sqrt(energy)),
                    lround(256 * log(energy))};
  report(name, coarse, sizeof coarse);
}
