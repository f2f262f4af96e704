/* Runs kernels on every triple of edge values, and prints a checksum for each.

   KERNEL (T, NAME) opens the definition of T NAME (T a, T b, T c, T *p, int n),
   where P points to 128 bytes of further edge values.  KERNEL_OF does so for a
   vector.  The checksum covers the result, that memory and the exceptions, in
   each rounding mode that the flags allow.  All NaNs count alike unless
   EXACT_NANS is defined, and both zeros do if the flags say so.  */

#include <fenv.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* Both zeros; 1 and 3 in both signs, which cancel; an inexact 0.1; both
   infinities; a subnormal; the greatest number; a NaN; a signaling NaN.  */
enum { EDGES = 13, BYTES = 3 * 16 + 128 };
static const uint64_t edges[3][EDGES] = {
  { 0, 0x8000, 0x3c00, 0xbc00, 0x4200, 0xc200, 0x2e66, 0x7c00, 0xfc00, 0x8003,
    0x7bff, 0x7e00, 0xfd00 },
  { 0, 0x80000000, 0x3f800000, 0xbf800000, 0x40400000, 0xc0400000, 0x3dcccccd,
    0x7f800000, 0xff800000, 0x80000003, 0x7f7fffff, 0x7fc00000, 0xffa00000 },
  { 0, 0x8000ull << 48, 0x3ff0ull << 48, 0xbff0ull << 48, 0x4008ull << 48,
    0xc008ull << 48, 0x3fb999999999999a, 0x7ff0ull << 48, 0xfff0ull << 48,
    0x8000000000000003, 0x7fefffffffffffff, 0x7ff8ull << 48, 0xfff4ull << 48 }
};

#ifdef __SUPPORT_SNAN__
#define USED_EDGES EDGES
#else
#define USED_EDGES (EDGES - 1)
#endif

static const int rounding_modes[] = {
  FE_TONEAREST,
#ifdef __ROUNDING_MATH__
  FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO
#endif
};

static uint64_t
mix_lanes (uint64_t hash, const unsigned char *bytes, int count, int size)
{
  const uint64_t *edge = edges[size / 4];
  for (int i = 0; i < count; i += size)
    {
      uint64_t bits = size == 8 ? *(const uint64_t *) (bytes + i)
		      : size == 4 ? *(const uint32_t *) (bytes + i)
		      : *(const uint16_t *) (bytes + i);
#ifndef EXACT_NANS
      if ((bits & ~edge[1]) > edge[7])
	bits = edge[11];
#endif
#ifdef __NO_SIGNED_ZEROS__
      if (bits == edge[1])
	bits = 0;
#endif
      hash = (hash ^ bits) * 0x9e3779b97f4a7c15;
      hash ^= hash >> 32;
    }
  return hash;
}

static __attribute__ ((noipa)) void
run (const char *name, void (*call) (void *, int), int size, int lane_size)
{
  static unsigned char pool[1024 + BYTES], memory[BYTES]
    __attribute__ ((aligned (16)));
  const uint64_t *edge = edges[lane_size / 4];
  uint64_t hash = 0, seed = 1;
  for (unsigned i = 0; i < sizeof pool; i += lane_size)
    {
      seed = seed * 6364136223846793005u + 1;
      /* Mostly finite, so that loops do not always end in a NaN.  */
      memcpy (pool + i, &edge[(seed >> 33) % (seed >> 62 ? 7 : USED_EDGES)],
	      lane_size);
    }

  for (unsigned mode = 0; mode < sizeof rounding_modes / sizeof (int); mode++)
    for (int i = 0; i < USED_EDGES * USED_EDGES * USED_EDGES; i++)
      {
	memcpy (memory, pool + i * 8 % 1024, BYTES);
	for (int arg = 0, rest = i; arg < 3; arg++, rest /= USED_EDGES)
	  memcpy (memory + arg * size, &edge[rest % USED_EDGES], lane_size);
	fesetround (rounding_modes[mode]);
	feclearexcept (FE_ALL_EXCEPT);
	call (memory, i % 5);
#ifndef __NO_TRAPPING_MATH__
	hash += fetestexcept (FE_ALL_EXCEPT);
#endif
	hash = mix_lanes (hash, memory, 3 * size + 128, lane_size);
      }
  fesetround (FE_TONEAREST);
  printf ("%s %016llx\n", name, (unsigned long long) hash);
}

#define KERNEL_OF(T, LANE, name)                                              \
  __attribute__ ((noipa)) T name (T a, T b, T c, T *restrict p, int n);       \
  static void call_##name (void *memory, int n)                               \
  {                                                                           \
    T *m = memory;                                                            \
    m[0] = name (m[0], m[1], m[2], m + 3, n);                                 \
  }                                                                           \
  static __attribute__ ((constructor)) void run_##name (void)                 \
  {                                                                           \
    run (#name, call_##name, sizeof (T), sizeof (LANE));                      \
  }                                                                           \
  T name (T a, T b, T c, T *restrict p, int n)

#define KERNEL(T, name) KERNEL_OF (T, T, name)

int
main (void)
{
  return 0;
}
