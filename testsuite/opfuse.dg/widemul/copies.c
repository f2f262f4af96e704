/* A copy of a routine has no locals: they live in its trace.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug --param ggc-min-expand=0 --param ggc-min-heapsize=4096 -fplugin-arg-opfuse-dump=widemul" } */
#include "limbs.h"

#define ROW(to, from) for (int i = 0; i < n; i++) (to)[i] = mac ((to)[i], (from)[i], factor, &carry)
#define COPY(to, from) for (int i = 0; i < n; i++) (to)[i] = (from)[i]
/* The second call keeps GCC from propagating the count itself.  */
#define ROUTINE(name, ...)                                                     \
  __attribute__ ((noinline)) static u64                                        \
  name (u64 *r, const u64 *a, u64 factor, int n)                               \
  {                                                                            \
    u64 carry = 0;                                                             \
    __VA_ARGS__;                                                               \
    return carry;                                                              \
  }                                                                            \
  ALIASED (run_##name)                                                         \
  {                                                                            \
    r[12] = name (r, a, b[9], 4);                                              \
    r[13] = name (r + 5, b, b[8], 1 + b[10] % 4);                              \
  }

u64 *saved, total[8];
__attribute__ ((noipa)) u64 peek (const u64 *p) { return p[0]; }

ROUTINE (row, ROW (r, a))
ROUTINE (temporary, u64 t[n]; COPY (t, r); ROW (t, a); COPY (r, t))
ROUTINE (passes_local, u64 t[8]; COPY (t, r); carry = row (t, a, factor, n); COPY (r, t))
ROUTINE (two_frames, u64 t[8]; COPY (t, a); carry = temporary (t, r, factor, n) + temporary (r, t, 3, n))
ROUTINE (keeps_state, static u64 state[8]; ROW (state, a); COPY (r, state))
ROUTINE (uses_global, ROW (total, a); COPY (r, total))

ROUTINE (ignores_factor, factor = n < 5 ? 3 : factor; ROW (r, a))
/* For this count the two tests are one, and no execution takes the second jump.  */
ROUTINE (same_tests, u64 x = a[5], v; ROW (r, a);
         if (x < factor) { v = carry * x; goto mix; }
         v = carry ^ factor;
         if (x + (n - 4) < factor) { v = v * v ^ x; goto end; }
         mix: v = v * factor + 7, v ^= v >> 9, v *= v, v ^= v >> 11, v *= x, v ^= v >> 13, v *= factor;
         end: carry = v * x + (v >> 3) * factor + (v >> 7) * carry)

/* These need their locals in memory, or cannot be traced to their end.  */
ROUTINE (indexes_local, u64 t[4] = { 0 }; ROW (t, a); r[0] = t[factor % 4])
ROUTINE (shows_local, u64 t[4] = { 0 }; ROW (t, a); r[0] = peek (t))
ROUTINE (stores_address, u64 t[4] = { 0 }; ROW (t, a); *(u64 **)r = t; r[0] = saved[0] ? 0 : **(u64 **)r)
ROUTINE (returns_early, if (factor & 1) return 5; ROW (r, a))

__attribute__ ((constructor)) static void point (void) { saved = total + 7; }

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-dump widemul_traces {optimized: widemul: temporary is specialized} } } */
/* { dg-final { scan-dump widemul_traces {optimized: widemul: two_frames is specialized} } } */
/* { dg-final { scan-dump widemul_traces {optimized: widemul: keeps_state is specialized} } } */
/* { dg-final { scan-dump-not widemul_traces {optimized: widemul: (indexes|shows)_local is} } } */
