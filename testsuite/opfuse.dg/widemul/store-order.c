/* What a store may not be delayed past.  */
/* { dg-do compile } */
/* { dg-additional-options "-fexceptions -fnon-call-exceptions -fno-tree-vectorize -fplugin-arg-opfuse-only=widemul -fplugin-arg-opfuse-dump=widemul" } */
typedef unsigned long u64;
u64 a[6], b[6], other[80];
#define QUIET __attribute__ ((const, nothrow))
QUIET u64 after_plain (u64), after_volatile (u64), after_loads (u64);

#define ADD(r, i) r[i] = t = (t >> 64) + a[i] + b[i]
#define CHAIN(r, qualifier, ...)                                               \
  qualifier u64 r[6];                                                          \
  u64 add_##r (u64 x, u64 dividend)                                            \
  {                                                                            \
    unsigned __int128 t = 0;                                                   \
    ADD (r, 0), ADD (r, 1);                                                    \
    __VA_ARGS__;                                                               \
    ADD (r, 2), ADD (r, 3), ADD (r, 4), ADD (r, 5);                            \
    return x;                                                                  \
  }

CHAIN (plain, , x = after_plain (x))
CHAIN (device, volatile, x = after_volatile (x))
CHAIN (before_asm, , __asm__ volatile ("// after_asm"))
CHAIN (before_trap, , x = dividend / x)
CHAIN (before_loads, , _Pragma ("GCC unroll 70") for (int i = 0; i < 70; i++) x = x / 3 ^ other[i]; x = after_loads (x))

/* { dg-final { scan-dump-times widemul_plan {optimized: } 5 } } */
/* { dg-final { scan-dump widemul_plan {after_plain \((.*\n)*  plain\[1\] =} } } */
/* { dg-final { scan-dump-not widemul_plan {after_volatile \((.*\n)*  device\[1\] =} } } */
/* { dg-final { scan-dump-not widemul_plan {^  __asm__.*after_asm(.*\n)*  before_asm\[1\] =} } } */
/* { dg-final { scan-dump-not widemul_plan {dividend_\S* / (.*\n)*  before_trap\[1\] =} } } */
/* { dg-final { scan-dump-not widemul_plan {after_loads \((.*\n)*  before_loads\[1\] =} } } */
