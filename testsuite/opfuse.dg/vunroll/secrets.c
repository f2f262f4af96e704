/* Choices by secret data, beside arrays that leave memory, stay selects.  */
/* { dg-do link } */
#include <arm_neon.h>
#include <stdlib.h>

__attribute__ ((noipa)) unsigned
k_choose_lane (const uint32x4_t *in, long n, unsigned secret, unsigned other)
{
  union { uint32x4_t v[4]; unsigned lanes[16]; } u = { 0 };
  for (long i = 0; i < n; i++)
    for (int j = 0; j < 4; j++)
      u.v[j] += in[i + j];
  return secret & 1 ? u.lanes[6] : other;
}

__attribute__ ((noipa)) void
k_choose_factor (uint32x4_t *v, unsigned secret, unsigned x, unsigned y)
{
  for (int j = 0; j < 4; j++)
    v[j] *= secret >> j & 1 ? x : y;
}

/* The negation of a constant needs no asm.  */
__attribute__ ((noipa)) float
k_choose_sign (uint32x4_t *v, long n, unsigned secret, float other)
{
  for (int j = 0; j < 4; j++)
    v[j] *= 3;
  float factor = n ? 1.5f : 2.0f;
  v[7][0] = factor * other;
  return secret & 1 ? -factor : other;
}

/* Nor does one whose result turns out to be unused.  */
__attribute__ ((noipa)) void
k_choose_unused (float32x4_t *x, unsigned secret, float a, float b)
{
  float32x4_t v[6];
  float chosen = secret & 1 ? -a : b;
  for (int j = 0; j < 6; j++)
    v[j] = x[j] * x[j];
  v[5] = vdupq_n_f32 (chosen);
  for (int j = 0; j < 5; j++)
    x[j] = v[j] + v[j];
}

/* Both sides of the choice bring copies of A to the last loop.  */
__attribute__ ((noipa)) unsigned
k_choose_at_a_join (uint32x4_t *x, long n, unsigned secret, unsigned first,
		    unsigned second, uint32x4_t a)
{
  uint32x4_t v[4];
  unsigned chosen = 0;
  for (int j = 0; j < 4; j++)
    v[j] = x[j] * a;
  if (n > 5)
    {
      for (int j = 0; j < 4; j++)
	v[j] = a;
      chosen = secret & 1 ? second + 1 : first;
    }
  for (int j = 0; j < 4; j++)
    x[j] += v[j] * a;
  return chosen;
}

/* GCC flattens the inner branch, and then the outer one.  */
__attribute__ ((noipa)) int
k_choose_twice (uint32x4_t *v, unsigned secret, float a, int count)
{
  for (int j = 0; j < 4; j++)
    v[j] = (v[j] + v[7]) * v[7];
  union { float value; int bits; } negated;
  if (secret)
    {
      negated.value = -a;
      if (negated.bits < 0)
	count++;
    }
  return count;
}

int
main (int argc, char **argv)
{
  static uint32x4_t v[8];
  unsigned secret = atoi (argv[1]);
  k_choose_factor (v, secret, 3, 5);
  k_choose_lane (v, 3, secret, 7);
  k_choose_sign (v, 1, secret, 3);
  k_choose_unused ((float32x4_t *)v, secret, 3, 5);
  k_choose_twice (v, secret & 1, 3, 5);
  k_choose_at_a_join (v, 6, secret, 3, 5, v[7]);
}

/* { dg-final { one-path-for-all-secrets } } */
