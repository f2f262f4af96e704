/* An instruction that names its rounding mode is not symmetric.  */
/* { dg-do compile { target x86_64-*-* } } */
/* { dg-options "-O2 -mavx512f" } */

#include <immintrin.h>

__m512
round_up (__m512 a, __m512 b)
{
  return -_mm512_mul_round_ps (-a, b, _MM_FROUND_TO_POS_INF | _MM_FROUND_NO_EXC);
}

/* { dg-final { same-assembly-as-stock } } */
