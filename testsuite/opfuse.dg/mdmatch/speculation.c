/* An asm is taken to be free of traps, so it must not stand where GCC could
   move it out from under a condition, or past a call.  */
/* { dg-do run } */
/* { dg-additional-options "-march=armv8.2-a+fp16" } */

#include <fenv.h>

__attribute__ ((noipa)) void
guarded (_Float16 *restrict y, _Float16 a, _Float16 b, const int *wanted, int n)
{
  for (int i = 0; i < n; i++)
    {
      _Float16 x = y[i];
      y[i + 4] = x * b;
      if (__builtin_expect (wanted[i], 1))
        y[i] = -(x * a);
    }
}

__attribute__ ((noipa)) _Float16
after_call (_Float16 a, _Float16 b)
{
  feclearexcept (FE_ALL_EXCEPT);
  return -(a * b);
}

int
main (void)
{
  _Float16 y[8] = { 60000, 60000 };
  feclearexcept (FE_ALL_EXCEPT);
  guarded (y, 60000, 1, (int[]){ 0, 0 }, 2);
  return fetestexcept (FE_OVERFLOW);
}

/* { dg-final { scan-function-not guarded {fnmul} } } */
/* { dg-final { functions-unchanged after_call } } */
