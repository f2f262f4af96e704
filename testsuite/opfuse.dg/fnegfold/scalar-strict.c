/* The scalar kernels in all rounding modes, and with signaling NaNs.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-math-errno -frounding-math -fsignaling-nans" } */

#include "scalar.c"

/* { dg-final { same-output-as-stock } } */
