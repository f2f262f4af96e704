/* Rewrites and refusals are reported, and "limit" stops the rewrites.  */
/* { dg-do compile { target aarch64*-*-* } } */
/* { dg-options "-O2 -fplugin-arg-opfuse-dump=fnegfold -fplugin-arg-opfuse-only=fnegfold -fplugin-arg-opfuse-limit=1" } */

#include <setjmp.h>

double gone_first (double a) { return -__builtin_floor (-a); }
double kept_beyond_limit (double a) { return -__builtin_ceil (-a); }
double kept_no_gain (double a) { return -a; }

jmp_buf buffer;

double
kept_setjmp (double a)
{
  return setjmp (buffer) ? 0 : -__builtin_floor (-a);
}

/* { dg-final { check-kernels } } */
/* { dg-final { scan-dump-times fnegfold {optimized: fnegfold} 1 } } */
/* { dg-final { scan-dump-times fnegfold {no other choice of signs is cheaper} 1 } } */
/* { dg-final { scan-dump-times fnegfold {after a longjmp} 1 } } */
