/* AArch64 carry chains, for the ideals of multi-limb kernels. */
#include <stddef.h>
#include <stdint.h>

typedef uint64_t u64;
typedef unsigned __int128 u128;

static inline u64 mulhi(u64 a, u64 b) { return (u128)a * b >> 64; }

/* t[0..1] += x[0..1], dropping the last carry. */
static inline void add2(u64 *t, const u64 *x) {
  __asm__("adds %0, %0, %x2\n\t"
          "adc %1, %1, %x3"
          : "+&r"(t[0]), "+&r"(t[1])
          : "rZ"(x[0]), "rZ"(x[1])
          : "cc");
}

/* t[0..2] += x[0..2], dropping the last carry. */
static inline void add3(u64 *t, const u64 *x) {
  __asm__("adds %0, %0, %x3\n\t"
          "adcs %1, %1, %x4\n\t"
          "adc %2, %2, %x5"
          : "+&r"(t[0]), "+&r"(t[1]), "+&r"(t[2])
          : "rZ"(x[0]), "rZ"(x[1]), "rZ"(x[2])
          : "cc");
}

/* t[0..3] += x[0..3], dropping the last carry. */
static inline void add4(u64 *t, const u64 *x) {
  __asm__("adds %0, %0, %x4\n\t"
          "adcs %1, %1, %x5\n\t"
          "adcs %2, %2, %x6\n\t"
          "adc %3, %3, %x7"
          : "+&r"(t[0]), "+&r"(t[1]), "+&r"(t[2]), "+&r"(t[3])
          : "rZ"(x[0]), "rZ"(x[1]), "rZ"(x[2]), "rZ"(x[3])
          : "cc");
}

/* t[0..0] += x[0..0]; returns the carry. */
static inline u64 addc1(u64 *t, const u64 *x) {
  u64 c;
  __asm__("adds %0, %0, %x2\n\t"
          "adc %1, xzr, xzr"
          : "+&r"(t[0]), "=r"(c)
          : "rZ"(x[0])
          : "cc");
  return c;
}

/* t[0..1] += x[0..1]; returns the carry. */
static inline u64 addc2(u64 *t, const u64 *x) {
  u64 c;
  __asm__("adds %0, %0, %x3\n\t"
          "adcs %1, %1, %x4\n\t"
          "adc %2, xzr, xzr"
          : "+&r"(t[0]), "+&r"(t[1]), "=r"(c)
          : "rZ"(x[0]), "rZ"(x[1])
          : "cc");
  return c;
}

/* t[0..3] += x[0..3]; returns the carry. */
static inline u64 addc4(u64 *t, const u64 *x) {
  u64 c;
  __asm__("adds %0, %0, %x5\n\t"
          "adcs %1, %1, %x6\n\t"
          "adcs %2, %2, %x7\n\t"
          "adcs %3, %3, %x8\n\t"
          "adc %4, xzr, xzr"
          : "+&r"(t[0]), "+&r"(t[1]), "+&r"(t[2]), "+&r"(t[3]), "=r"(c)
          : "rZ"(x[0]), "rZ"(x[1]), "rZ"(x[2]), "rZ"(x[3])
          : "cc");
  return c;
}

/* t[0..2] = a[0..1] * b. */
static inline void set_row2(u64 *t, const u64 *a, u64 b) {
  t[0] = a[0] * b;
  t[1] = mulhi(a[0], b);
  t[2] = mulhi(a[1], b);
  add2(t + 1, (u64[]){a[1] * b, 0});
}

/* t[0..3] = a[0..2] * b. */
static inline void set_row3(u64 *t, const u64 *a, u64 b) {
  t[0] = a[0] * b;
  t[1] = mulhi(a[0], b);
  t[2] = mulhi(a[1], b);
  t[3] = mulhi(a[2], b);
  add3(t + 1, (u64[]){a[1] * b, a[2] * b, 0});
}

/* t[0..4] = a[0..3] * b. */
static inline void set_row4(u64 *t, const u64 *a, u64 b) {
  t[0] = a[0] * b;
  t[1] = mulhi(a[0], b);
  t[2] = mulhi(a[1], b);
  t[3] = mulhi(a[2], b);
  t[4] = mulhi(a[3], b);
  add4(t + 1, (u64[]){a[1] * b, a[2] * b, a[3] * b, 0});
}

/* t[0..2] = t[0..1] + a[0..1] * b. */
static inline void add_row2(u64 *t, const u64 *a, u64 b) {
  t[2] = addc2(t, (u64[]){a[0] * b, a[1] * b});
  add2(t + 1, (u64[]){mulhi(a[0], b), mulhi(a[1], b)});
}

/* t[0..4] = t[0..3] + a[0..3] * b. */
static inline void add_row4(u64 *t, const u64 *a, u64 b) {
  t[4] = addc4(t, (u64[]){a[0] * b, a[1] * b, a[2] * b, a[3] * b});
  add4(t + 1,
       (u64[]){mulhi(a[0], b), mulhi(a[1], b), mulhi(a[2], b), mulhi(a[3], b)});
}
