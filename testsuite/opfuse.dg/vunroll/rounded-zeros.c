/* Rounded down, 0 - 0 is -0.  GCC would fold it to +0 if it saw the constants.  */
/* { dg-do run } */
/* { dg-additional-options "-frounding-math -fno-trapping-math" } */
#include "vectors.h"

OPAQUE void
ramp (u32 *out)
{
  EACH (j, 8) PUT (j, (words)vdupq_n_f32 ((float)j - 0.0f));
}

TEST (rounded_down)
{
  fesetround (FE_DOWNWARD);
  ramp (out);
  fesetround (FE_TONEAREST);
}

/* { dg-final { same-output-as-stock } } */
