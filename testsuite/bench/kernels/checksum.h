/* The checksum that a driver prints for each kernel. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t hash;

static void mix(uint64_t v) {
  hash = (hash ^ v) * 0x9e3779b97f4a7c15;
  hash ^= hash >> 29;
}

static void mix_bytes(const void *p, size_t n) {
  for (size_t i = 0; i < n; i++)
    mix(((const uint8_t *)p)[i]);
}

/* All NaNs hash alike. */
static void mix_real(double d) {
  uint64_t v = 0x7ff8000000000000;
  if (d == d)
    memcpy(&v, &d, sizeof v);
  mix(v);
}

static void report(const char *name) {
  printf("%s %016llx\n", name, (unsigned long long)hash);
  hash = 0;
}
