/* Negation, copying and selection keep the exact bits of a NaN.  */
/* { dg-do run } */
/* { dg-options "-O2 -fsignaling-nans" } */

#define EXACT_NANS
#include "edges.h"

KERNEL (double, fewer_select)
{
  double x = -a, y = -b;
  __asm__ ("" :: "r" (n));
  return n & 1 ? x : y;
}

KERNEL (float, phi)
{
  float x = -a;
  for (int i = 0; i < n; i++)
    if (p[i] > 0)
      x = -p[i + 1];
  return x;
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels { target aarch64*-*-* } } } */
