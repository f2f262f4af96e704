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

KERNEL (cancelled)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0], b = p[1], *z = q - j;
  z[j + 1] = 1 / y;
  z[j + 2] = a;
  z[j + 3] = b;
  z[j | 1] = b;
}

KERNEL (cancelled_once)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0], b = p[1], *z = q - j;
  q[1] = 1 / y;
  z[j + 2] = a;
  z[j + 3] = b;
  z[j + 1] = b;
}

/* One of the two accesses cannot be given a new address itself.  */
KERNEL (lane)
{
  typedef float four __attribute__ ((vector_size (16), aligned (4)));
  unsigned j = (unsigned) i << 2;
  float a = p[0], b = p[1], *z = q - j;
  (*(four *) q)[1] = 1 / y;
  z[j + 2] = a;
  z[j + 3] = b;
  z[j + 1] = b;
}

struct record { float member[4]; } global;

KERNEL (whole_variable)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0], b = p[1], *z = (float *) &global - j;
  z[j + 1] = 1 / y;
  q[j + 12] = a;
  q[j + 14] = b;
  q[j + 16] = a;
  q[j + 18] = b;
  global = (struct record){ 0 };
}

KERNEL (volatile_store)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0], b = p[1], *z = q - j;
  z[j + 1] = 1 / y;
  z[j + 2] = a;
  z[j + 4] = b;
  ((volatile float *) q)[1] = b;
}

KERNEL (walking_to_a_volatile_store)
{
  float *z = q + 2L * i;
  for (long k = 0; k < i; k++, q += 2, z += 2)
    {
      float a = p[k];
      q[2L * i + 1] = a / y;
      z[0] *= a;
      ((volatile float *) z)[1] = a;
    }
}

KERNEL (through_an_integer)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0], b = p[1], *z = (float *) ((__UINTPTR_TYPE__) q - 4UL * j);
  q[1] = 1 / y;
  z[j + 2] = a;
  z[j + 3] = b;
  z[j + 1] = b;
}

KERNEL (atomic_store)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0], b = p[1];
  q[j + 1] = 1 / y;
  q[j + 2] = a;
  q[j + 3] = b;
  __atomic_store (&q[j | 1], &b, __ATOMIC_RELAXED);
}

KERNEL (asm_output)
{
  unsigned j = (unsigned) i << 2;
  float a = p[0], b = p[1];
  q[j + 1] = 1 / y;
  q[j + 2] = a;
  q[j + 3] = b;
  __asm__ ("" : "=m" (q[j | 1]));
}

/* Unrolled, one pointer would show each iteration overwriting the last.  */
__attribute__ ((optimize ("no-predictive-commoning")))
KERNEL (walking_unrolled)
{
  float *z = q + 2L * i;
#pragma GCC unroll 2
  for (long k = 0; k < 4L * i; k++, q += 2, z += 2)
    {
      q[2L * i] *= 2;
      z[1] = y;
      z[3] = 1 / (k - 4 + y);
    }
}

#ifdef __aarch64__
#include <arm_neon.h>
#define STORE_EIGHT(to, v) vst2q_f32 (to, (float32x4x2_t){ { v, v } })
#else
#define STORE_EIGHT(to, v) memcpy (to, &v, sizeof v)
#endif

KERNEL (covered_by_an_intrinsic)
{
  typedef float four __attribute__ ((vector_size (16)));
  unsigned j = (unsigned) i << 4;
  four v = { p[0], p[1], p[2], p[3] };
  q[j + 1] = 1 / y;
  q[j + 12] = q[j + 13] = q[j + 14] = q[j + 15] = y;
  STORE_EIGHT (&q[j | 1], v);
}

int
main (void)
{
  void (*const kernels[]) (float *, const float *, int, float)
    = { overwritten, extended, constant, walking,
	constant_in_another_block, moved, compared_with_itself, wiped,
	cancelled, cancelled_once, covered_by_an_intrinsic, lane, whole_variable,
	volatile_store, walking_to_a_volatile_store, through_an_integer,
	atomic_store, asm_output, walking_unrolled };
  static float q[64], p[8] = { 1, 2, 3, 4, __builtin_nanf ("") };
  for (unsigned k = 0; k < sizeof kernels / sizeof *kernels; k++)
    {
      feclearexcept (FE_ALL_EXCEPT);
      kernels[k] (q, p, 3, 0);
      printf ("%d: %x\n", k, fetestexcept (FE_ALL_EXCEPT));
    }
}

/* { dg-final { same-output-as-stock } } */
