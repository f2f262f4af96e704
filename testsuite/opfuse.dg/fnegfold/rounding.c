/* Under -frounding-math a sign passes only through exact operations.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-math-errno -frounding-math -ffp-contract=off" } */

#include <math.h>
#include "edges.h"

KERNEL (double, gone_floor) { return -floor (-a); }
KERNEL (double, gone_max) { return -fmax (a * b, 3); }
KERNEL (double, gone_factors) { return -a * fmin (-b, 3); }
KERNEL (double, gone_less) { return -a < b * c; }

KERNEL (double, kept_factor) { return -a * b; }
KERNEL (double, kept_quotient) { return -(a * b / c); }
KERNEL (double, kept_reciprocal) { return -(1 / a); }
KERNEL (double, kept_narrow) { return -(float) (a * b) / (float) c; }
KERNEL (double, kept_rint) { return -rint (a * b); }
KERNEL (double, kept_compared) { return fmax (-(a - b), c) < *p; }
KERNEL (double, kept_sin) { return -sin (a * b); }

/* { dg-final { same-output-as-stock } } */
/* { dg-final { check-kernels { target aarch64*-*-* } } } */
