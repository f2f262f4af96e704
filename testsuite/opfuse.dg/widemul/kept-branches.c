/* Branches that do more, or something else, than add a carry.  */
/* { dg-do compile } */
/* { dg-additional-options "-w -fno-ssa-phiopt -fplugin-arg-opfuse-dump=widemul" } */
typedef unsigned long u64;
u64 other (u64);

#define BRANCH(name, ...)                                                      \
  u64 name (u64 *r, u64 x, u64 y, u64 z, u64 c)                                \
  {                                                                            \
    u64 s = *r = x * z + y;                                                    \
    __VA_ARGS__;                                                               \
    return c;                                                                  \
  }

BRANCH (control, if (s < y) c++)
BRANCH (real_comparison, double d = y, e = d + x; if (e < d) c++)
BRANCH (sets_two, c &= 1; if (s < y) c = 2)
BRANCH (sets_word, if (s < y) c = 1)
BRANCH (updated_earlier, u64 d = r[1] = c + 1; if (s < y) { __asm__ volatile (""); c = d; })
BRANCH (does_more, if (s < y) { c++; __asm__ volatile (""); })
BRANCH (updates_other, if (s < y) c = z + 1)
BRANCH (adds_three, if (s < y) c += 3)
BRANCH (entered_twice, if (z == 7) goto arm; r[1] = x * y; if (s < y) arm: c++)
BRANCH (never_returns, if (s < y) __builtin_abort ())
BRANCH (goes_elsewhere, if (z == 7) { c = 9; __asm__ volatile (""); goto join; }
        if (x * y == 3) { c = 11; __asm__ volatile (""); goto out; }
        if (s < y) { c++; goto out; } join: c *= x; out: c ^= z)
BRANCH (joins_three, if (z == 7) { c = 9; goto join; } u64 p = x * y; if (s < y) c++; join: c ^= z; c ^= p)
BRANCH (two_results, u64 d = z & 1; c &= 1; if (s < y) c = d = 1; r[1] = d)
BRANCH (truth_value, _Bool b = c > z; if (s < y) b = 1; *(_Bool *)r = b)
BRANCH (unset_narrow, _Bool b; if (z) b = other (z) > 1; c = b; s = x * z + y; r[1] = s; if (s < y) c = 1)

/* { dg-final { scan-dump-times widemul_branches {optimized: } 1 } } */
/* { dg-final { scan-dump widemul_branches {may be uninitialized} } } */
