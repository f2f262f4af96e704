/* The NEON kernels in all rounding modes, and with signaling NaNs.  */
/* { dg-do run { target aarch64*-*-* } } */
/* { dg-options "-O2 -frounding-math -fsignaling-nans" } */

#include "neon.c"

/* { dg-final { same-output-as-stock } } */
