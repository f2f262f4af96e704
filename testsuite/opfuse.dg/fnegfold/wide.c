/* A matrix product ties more signs together than the solver's tables hold.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-vectorize -fplugin-arg-opfuse-dump=fnegfold" } */

#include "edges.h"

KERNEL (float, product)
{
  float x[16], y[16];
#pragma GCC unroll 16
  for (int i = 0; i < 16; i++)
    x[i] = i == 5 ? -p[i] / a : p[i] * b, y[i] = p[16 + i] * c;
#pragma GCC unroll 32
  for (int i = 0; i < 32; i++)
    p[i] = x[i % 16] * y[i / 2] + x[(i * 5 + 1) % 16] * y[(i * 3) % 16]
	   + x[(i * 7 + i / 16) % 16] * y[(i * 11 + i / 16 * 3) % 16];
  return a;
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-not product fneg { target aarch64*-*-* } } } */
/* { dg-final { scan-dump fnegfold { [1-9]\d* bits frozen} { target aarch64*-*-* } } } */
