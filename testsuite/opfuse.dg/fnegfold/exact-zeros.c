/* -fno-signed-zeros excuses only zeros that arithmetic gives.  One that is
   merely written, or that pads lanes, keeps its sign.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O2 -march=armv8.2-a+sve -fno-signed-zeros -fno-trapping-math" } */

#include <stdio.h>

#pragma GCC aarch64 "arm_sve.h"

/* Both arms' zeros are +0, so Y is not -X.  */
__attribute__ ((noipa)) double
joined (double a, double *p, int n)
{
  double x = 0, y = 0;
  if (n)
    x = a / p[1], y = -x, p[2] = a;
  p[0] = y;
  return x * a;
}

__attribute__ ((noipa)) void
selected (double a, double *p, int n)
{
  double x = -a / p[1];
  __asm__ ("" :: "r" (n));
  p[0] = n ? x : 0;
}

__attribute__ ((noipa)) void
padded (double a, double *p, int n)
{
  svbool_t all = svptrue_b8 ();
  svfloat32_t narrow = svcvt_f32_x (all, svneg_x (all, svdup_f64 (a)));
  svst1 (svptrue_pat_b32 (SV_VL2), (float *) p, svneg_x (all, narrow));
}

int
main (void)
{
  double p[3] = { 1, 2, 3 };
  joined (5, p, 0);
  printf ("%a\n", p[0]);
  selected (5, p, 0);
  printf ("%a\n", p[0]);
  padded (5, p, 0);
  __asm__ ("" ::: "memory");
  printf ("%a\n", p[0]);
  return 0;
}

/* { dg-final { same-output-as-stock } } */
