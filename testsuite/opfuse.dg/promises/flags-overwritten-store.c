/* GCC cannot tell that these addresses are equal, and so does all the arithmetic.  */
/* { dg-do run } */

#include <fenv.h>
#include <stdio.h>
#include <string.h>

#define KERNEL(name) __attribute__ ((noipa)) void name (float *q, const float *p, int i, float y)

KERNEL (overwritten)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0], b = p[1];
  q[j + 1] = 1 / y;
  q[j + 2] = a;
  q[j + 3] = b;
  q[j | 1] = b;
}

KERNEL (extended)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0];
  long first = (j + 1) * 3L, second = (j | 1) * 3L;
  q[first] = 1 / y;
  q[second] = a;
  ((long *) q)[0] = first ^ (j + 2) * 3L;
  ((long *) q)[1] = second ^ (j + 3) * 3L;
}

KERNEL (constant)
{
  unsigned j = (unsigned) i << 2;
  q[j + 1] = 3;
  q[j + 2] = y;
  q[j + 3] = y;
  q[j] = q[j | 1] + 0x1p-40f;
}

KERNEL (walking)
{
  float *z = q + 2L * i;
  for (long k = 0; k < i; k++, q += 2, z += 2)
    {
      float a = p[k];
      z[1] = a / y;
      q[2L * i] *= a;
      z[1] = a;
    }
}

KERNEL (constant_in_another_block)
{
  unsigned j = (unsigned) i << 2;
  q[j + 1] = 3;
  q[j + 2] = y;
  q[j + 3] = y;
  if (i & 1)
    q[j] = q[j | 1] + 0x1p-40f;
}

KERNEL (moved)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0], b = p[1];
  q[j + 1] = 1 / y;
  q[j + 2] = q[j | 1];
  q[j + 3] = a;
  q[j | 1] = b;
  q[j | 2] = b;
}

KERNEL (compared_with_itself)
{
  unsigned j = (unsigned) i << 2;
  float nan = p[4];
  q[j + 1] = nan;
  q[j + 2] = y;
  q[j + 3] = y;
  q[j] = q[j | 1] < nan ? y : 2;
}

KERNEL (wiped)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0];
  q[j + 1] = 1 / y;
  q[j + 2] = q[j + 3] = q[j + 4] = q[j + 5] = a;
  memset (&q[j | 1], 0, 12);
}

int
main (void)
{
  void (*const kernels[]) (float *, const float *, int, float)
    = { overwritten, extended, constant, walking,
	constant_in_another_block, moved, compared_with_itself, wiped };
  static float q[64], p[8] = { 1, 2, 3, 4, __builtin_nanf ("") };
  for (int k = 0; k < 8; k++)
    {
      feclearexcept (FE_ALL_EXCEPT);
      kernels[k] (q, p, 3, 0);
      printf ("%d: %x\n", k, fetestexcept (FE_ALL_EXCEPT));
    }
}

/* { dg-final { same-output-as-stock } } */
