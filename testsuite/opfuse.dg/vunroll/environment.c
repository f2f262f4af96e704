/* Arithmetic stays on its side of a change of the rounding mode.  */
/* { dg-do run } */
#include "vectors.h"

#define INTERVAL(name, round_up, round_down, restore) \
  TEST (name) \
  { \
    floats high = (floats)GET (0), low = high, x = (floats)GET (1); \
    round_up; \
    EACH (j, 8) high *= x; \
    PUT (0, (words)high); \
    round_down; \
    EACH (j, 8) low *= x; \
    PUT (1, (words)low); \
    restore; \
  }

OPAQUE void set_mode (int mode) { fesetround (mode); }
#define WRITE_MODE(mode) __asm__ volatile ("msr FPCR, %0" : : "r"((long)mode) : "memory")
#define INTERVAL_BY(name, set) INTERVAL (name, set (FE_UPWARD), set (FE_DOWNWARD), set (FE_TONEAREST))

INTERVAL_BY (by_library, fesetround)
INTERVAL_BY (by_wrapper, set_mode)
INTERVAL_BY (by_asm, WRITE_MODE)
INTERVAL_BY (by_intrinsic, __builtin_aarch64_set_fpcr)

/* Calls on one side only do no harm.  */
TEST (after_a_call)
{
  set_mode (FE_TONEAREST);
  floats product = (floats)GET (0), x = (floats)GET (1);
  EACH (j, 8) product *= x;
  PUT (0, (words)product);
}

/* A delay line, with a mode for each operation.  */
TEST (in_a_loop)
{
  float a = 1.1f, b = 1.2f, c = 1.3f, d = 1.4f, x = *(const float *)in;
  for (long i = 0; i < n; i++)
    {
      __builtin_aarch64_set_fpcr (FE_UPWARD);
      float high = a * x;
      ((float *)out)[i] = d;
      __builtin_aarch64_set_fpcr (FE_DOWNWARD);
      d = c, c = b, b = a, a = high;
    }
  __builtin_aarch64_set_fpcr (FE_TONEAREST);
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function-not after_a_call {\tb\.?ne|cbnz} } } */
