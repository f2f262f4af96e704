/* Rounded down, 0 - 0 is -0.  GCC would fold it to +0 if it saw the constants.  */
/* { dg-do run } */
/* { dg-additional-options "-frounding-math -fno-trapping-math" } */
#include "vectors.h"

OPAQUE void
ramp (u32 *out)
{
  EACH (j, 8) PUT (j, (words)vdupq_n_f32 ((float)j - 0.0f));
}

OPAQUE void
delay (float *restrict to, const float *restrict from, long n)
{
  float a = from[0], b = from[1], c = from[2], d = from[3], k = from[4];
  for (long i = 0; i < n; i++)
    {
      float y = from[i];
      to[i] = (k - 3.0f) * (y + a + b + c + d);
      d = c, c = b, b = a, a = y, k = 3.0f;
    }
}

OPAQUE void
reload (float *q, int i, float y)
{
  unsigned j = (unsigned)i << 2;
  q[j + 1] = 3;
  q[j + 2] = y;
  q[j + 3] = y;
  q[j] = q[j | 1] - 3.0f;
}

TEST (rounded_down)
{
  fesetround (FE_DOWNWARD);
  ramp (out);
  delay ((float *)out + 32, (const float *)in, n);
  reload ((float *)out, 20, 1);
  fesetround (FE_TONEAREST);
}

/* { dg-final { same-output-as-stock } } */
