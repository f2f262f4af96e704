/* A routine is not specialized if another may replace it, or it opts out.  */
/* { dg-do compile } */
/* { dg-additional-options "-fPIC -fplugin-arg-opfuse-dump=widemul" } */
typedef unsigned long u64;

#define ROUTINE(name, specifiers)                                              \
  specifiers void name (u64 *r, const u64 *a, u64 b, int n)                    \
  {                                                                            \
    unsigned __int128 t = 0;                                                   \
    for (int j = 0; j < n; j++)                                                \
      for (int i = 0; i < n; i++)                                              \
        r[i + j] = t = (t >> 64) + r[i + j] + (unsigned __int128)a[i] * b;     \
  }                                                                            \
  void call_##name (u64 *r, u64 b) { name (r, r + 8, b, 4); name (r, r + 9, b, r[0]); }

ROUTINE (local, __attribute__ ((noinline)) static)
ROUTINE (interposable, )
ROUTINE (weak, __attribute__ ((weak)))
ROUTINE (no_clone, __attribute__ ((noclone, noinline)) static)
ROUTINE (exempt, __attribute__ ((no_opfuse)) static)

/* { dg-final { scan-dump-times widemul_specialize {optimized: } 1 } } */
/* { dg-final { scan-dump widemul_specialize {optimized: widemul: local is specialized} } } */
