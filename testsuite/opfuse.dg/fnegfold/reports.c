/* Rewrites and refusals are reported, and "limit" stops the rewrites.  */
/* { dg-do compile { target aarch64*-*-* } } */
/* { dg-options "-O2 -fplugin-arg-opfuse-dump=fnegfold -fplugin-arg-opfuse-only=fnegfold -fplugin-arg-opfuse-limit=1" } */

#include <setjmp.h>

double gone_first (double a) { return -__builtin_floor (-a); }
double kept_beyond_limit (double a) { return -__builtin_ceil (-a); }
double kept_no_gain (double a) { return -a; }
double kept_sum (double a, double b) { return -(a + b); }

__attribute__ ((optimize ("rounding-math"))) double
kept_rounded (double a, double b)
{
  return -(a / b);
}

double
kept_join_beyond_limit (double a, double c, double *p)
{
  double x = c == 0 ? 2 : a * (1 / c);
  p[0] = -x;
  return x * a;
}

/* A second block reads the flags, so their tests cannot be mirrored.  */
double
flags_live_out (double a, double b, double c, double *p)
{
  double t = -a / b;
  if (t > 0)
    p[0] = c * t;
  else if (t < 0)
    p[1] = b * t;
  return c * t;
}

jmp_buf buffer;

double
kept_setjmp (double a)
{
  return setjmp (buffer) ? 0 : -__builtin_floor (-a);
}

/* { dg-final { check-kernels } } */
/* { dg-final { scan-dump-not fnegfold {target rejects} } } */
/* { dg-final { scan-dump-times fnegfold {optimized: fnegfold} 1 } } */
/* { dg-final { scan-dump fnegfold {7:\d+: optimized: fnegfold: negations: 2 before, 0 after} } } */
/* { dg-final { scan-dump fnegfold {line 7: r\d+ = -r\d+  =>  nothing} } } */
/* { dg-final { scan-dump-times fnegfold {10:\d+: missed: .* -fno-signed-zeros might help} 1 } } */
/* { dg-final { scan-dump-times fnegfold {1[56]:\d+: missed: .* with -frounding-math} 1 } } */
/* { dg-final { scan-dump fnegfold {9:\d+: missed: .* no other choice of signs is cheaper} } } */
/* { dg-final { scan-dump-times fnegfold {calls setjmp} 1 } } */
