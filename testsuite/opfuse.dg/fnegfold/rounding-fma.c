/* AArch64 takes (neg (fma)) for fnmadd once zeros are unsigned, although the
   two round in opposite directions.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O2 -frounding-math -fno-signed-zeros -fno-trapping-math" } */

#include <math.h>
#include "edges.h"

KERNEL (double, kept_fma) { return -fmax (fma (a, b, c), 3); }

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels } } */
