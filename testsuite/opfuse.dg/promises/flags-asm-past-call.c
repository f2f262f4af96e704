/* Each iteration clears the exception flags, does a multiplication by a lane that overflows, and tests the flag.
   The multiplication must stay between the two calls.  */
/* { dg-do run { target aarch64*-*-* } } */

#include <arm_neon.h>
#include <fenv.h>
#include <stdio.h>

__attribute__ ((noipa)) int
count_overflows (float *out, float32x4_t *now, float32x4_t step, const char *marks, long *seen, int n)
{
  int count = 0;
  float32x4_t v = *now;
  for (int i = 0; i < n; i++)
    {
      v += step;
      *now = v;
      float x = out[i];
      out[i] = 1 / (x + 2) / 3;
      feclearexcept (FE_ALL_EXCEPT);
      if (marks[i])
        *seen = i;
      float product = v[1] * x;
      out[i] = product;
      if (marks[i + n])
        count += fetestexcept (FE_OVERFLOW) != 0;
      out[n] = product + x;
    }
  return count;
}

int
main (void)
{
  float out[3] = { 1e30f, 1e30f };
  float32x4_t now = { 1, 1e30f };
  long seen;
  printf ("%d\n", count_overflows (out, &now, vdupq_n_f32 (1), "\0\1\1\1", &seen, 2));
}

/* { dg-final { same-output-as-stock } } */
