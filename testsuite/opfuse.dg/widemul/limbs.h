/* Each TEST (name) is a function from the limbs A and B to the limbs R.  main
   prints a checksum of each, on limbs that ripple carries.  An ALIASED test also
   runs with R at, just below and just above A.  */

typedef unsigned long u64;
typedef long s64;
typedef unsigned int u32;
typedef unsigned __int128 u128;
typedef __int128 s128;

#define INLINE static inline __attribute__ ((always_inline))
#define EACH(i, from, to) _Pragma ("GCC unroll 64") for (int i = from; i < to; i++)
/* For a macro's argument, in which GCC 11 misplaces a pragma.  */
#if __GNUC__ >= 12
#define INNER_EACH EACH
#else
#define INNER_EACH(i, from, to) for (int i = from; i < to; i++)
#endif

enum { LIMBS = 40, ROUNDS = 1500 };

static struct test
{
  const char *name;
  void (*run) (u64 *, const u64 *, const u64 *);
  int aliased;
} tests[64];
static int test_count;

#define DEFINE_TEST(name, qualifier, aliased)                                  \
  __attribute__ ((noipa)) void name (u64 *qualifier, const u64 *, const u64 *); \
  __attribute__ ((constructor)) static void add_##name (void)                  \
  {                                                                            \
    tests[test_count++] = (struct test){ #name, name, aliased };               \
  }                                                                            \
  void name (u64 *qualifier r, const u64 *a, const u64 *b)
#define TEST(name) DEFINE_TEST (name, __restrict, 0)
#define ALIASED(name) DEFINE_TEST (name, , 1)

INLINE u128
wide (const u64 *p)
{
  return (u128)p[1] << 64 | p[0];
}

INLINE void
put_wide (u64 *r, u128 x)
{
  r[0] = x;
  r[1] = x >> 64;
}

INLINE u64
mac (u64 sum, u64 a, u64 b, u64 *carry)
{
  u128 t = (u128)a * b + sum + *carry;
  *carry = t >> 64;
  return t;
}

static u64 seed = 1;

__attribute__ ((optimize (0))) static u64
next_limb (int style)
{
  static const u64 edges[] = { 0, -1UL, 1, -1UL, -2UL, 2, 1UL << 63, -1UL >> 1,
                               0xffffffff, 1UL << 32, 0xffffffff00000000 };
  seed = seed * 6364136223846793005 + 1442695040888963407;
  u64 x = seed ^ seed >> 29;
  return style == 0 ? x : style == 1 ? edges[x % 3] : style == 2 ? edges[x % 11]
         : style == 3 ? x >> x % 64 : x % 4 ? -1UL : x;
}

__attribute__ ((optimize (0))) int
main (void)
{
  u64 hashes[64] = { 0 };
  for (int round = 0; round < ROUNDS; round++)
    {
      struct { u64 r[LIMBS], a[LIMBS + 2], b[LIMBS]; } drawn = { 0 }, now;
      for (int i = 0; i < LIMBS; i++)
        {
          u64 x = drawn.a[i + 1] = next_limb (round % 5);
          drawn.r[i] = next_limb (round % 3);
          drawn.b[i] = round % 7 == 5 ? ~x + !i : round % 7 == 6 ? x + !i : next_limb (round / 5 % 5);
        }
      for (int t = 0; t < test_count; t++)
        {
          now = drawn;
          tests[t].run (tests[t].aliased && round % 4 ? now.a + round % 4 - 1 : now.r, now.a + 1, now.b);
          u64 hash = hashes[t];
          for (int i = 0; i < LIMBS; i++)
            hash = (hash ^ hash >> 31) * 0x9e3779b97f4a7c15 + now.r[i] * 3 + now.a[i];
          hashes[t] = hash;
        }
    }
  for (int t = 0; t < test_count; t++)
    __builtin_printf ("%s %lx\n", tests[t].name, hashes[t]);
}
