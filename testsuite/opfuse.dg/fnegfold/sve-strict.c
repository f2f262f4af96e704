/* The SVE kernels in all rounding modes, and with signaling NaNs.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O3 -march=armv8.2-a+sve -frounding-math -fsignaling-nans" } */

#include "sve.c"

/* The register allocator picks the order of the subtraction.  */
SVE (absolute_difference, svabd_x (all, NEG (x), NEG (y)))

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-unchanged absolute_difference } } */
