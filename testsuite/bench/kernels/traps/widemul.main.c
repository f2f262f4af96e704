/* Driver: prints one checksum per kernel. */
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef uint64_t u64;
typedef unsigned __int128 u128;

void k_carry_of_two(u64 *restrict r, const u64 *a, const u64 *b);
void k_wide_carry_in(u64 *restrict r, const u64 *a, const u64 *b);
void k_one_compare(u64 *restrict r, const u64 *a, const u64 *b);
void k_partial_escapes(u64 *restrict r, const u64 *a, const u64 *b);
void k_dropped_carry(u64 *restrict r, const u64 *a, const u64 *b);
void k_three_addends(u64 *restrict r, const u64 *a, const u64 *b);
void k_less_or_equal(u64 *restrict r, const u64 *a, const u64 *b);
void k_overlap(u64 *r, const u64 *a, const u64 *b);

static u64 seed = 0x243f6a8885a308d3, hash;
static u64 a[32], b[32], c[32], r[32];
static u128 w;

static u64 next(void) {
  seed ^= seed << 13;
  seed ^= seed >> 7;
  seed ^= seed << 17;
  return seed;
}

/* Styles: all ones, random, only 0/1/all-ones limbs, edge values, sparse. */
static u64 limb(int style) {
  static const u64 edge[] = {0, 1,          -1,         -1,         -2,
                             2, 0xffffffff, 1ull << 32, 1ull << 63, -1ull >> 1};
  u64 x = next();
  switch (style) {
  case 0:
    return -1;
  case 1:
    return x;
  case 2:
    return edge[x % 4];
  case 3:
    return edge[x % 10];
  default:
    return x % 3 ? -1 : next();
  }
}

/* The first 25 rounds pair every two styles; later ones also make limbs of a +
 * b all ones, so that a carry ripples through them. */
static void fill(int round) {
  for (int i = 0; i < 32; i++) {
    a[i] = limb(round % 5);
    b[i] = limb(round / 5 % 5);
    c[i] = limb(round % 7 % 5);
    r[i] = limb(round % 3 * 2);
    if (round >= 25 && round % 4 == 3)
      b[i] = i ? ~a[i] : -a[i];
  }
}

static inline u128 wide(const u64 *p) { return (u128)p[1] << 64 | p[0]; }

static void mix(u64 x) {
  hash = (hash ^ x) * 0x9e3779b97f4a7c15;
  hash ^= hash >> 29;
}

static void absorb(u128 result) {
  mix(result);
  mix(result >> 64);
  mix(w);
  mix(w >> 64);
  for (int i = 0; i < 32; i++)
    mix(r[i]);
}

#define RUN(name, rounds, result)                                              \
  do {                                                                         \
    hash = 0;                                                                  \
    for (int i = 0; i < rounds; i++) {                                         \
      fill(i);                                                                 \
      absorb(result);                                                          \
    }                                                                          \
    printf("%s %016llx\n", #name, (unsigned long long)hash);                   \
  } while (0)

int main(void) {
  RUN(k_carry_of_two, 100, (k_carry_of_two(r, a, b), 0));
  RUN(k_wide_carry_in, 100, (k_wide_carry_in(r, a, b), 0));
  RUN(k_one_compare, 100, (k_one_compare(r, a, b), 0));
  RUN(k_partial_escapes, 100, (k_partial_escapes(r, a, b), 0));
  RUN(k_dropped_carry, 100, (k_dropped_carry(r, a, b), 0));
  RUN(k_three_addends, 100, (k_three_addends(r, a, b), 0));
  RUN(k_less_or_equal, 100, (k_less_or_equal(r, a, b), 0));
  RUN(k_overlap, 100, (k_overlap(r + 2, r + i % 4, r + i % 7), 0));
  return 0;
}
