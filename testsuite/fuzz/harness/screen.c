/* The screen's checks of arithmetic, bounds and loops.  */

#include "testsuite/fuzz/harness/harness.h"

enum
{
  MAX_TICKS = 700
};

int ticks;

u64
checked (char operation, s64 x, s64 y, s64 probe)
{
  s64 result;
  bool overflows = operation == '+'   ? __builtin_add_overflow (x, y, &result)
                   : operation == '-' ? __builtin_sub_overflow (x, y, &result)
                                      : __builtin_mul_overflow (x, y, &result);
  if (probe == -1 ? result != (s32)result : probe < 0 && overflows)
    reject ();
  return result;
}

int
within (s64 index, int length)
{
  if (index < 0 || index >= length)
    reject ();
  return index;
}

void
tick (void)
{
  if (++ticks > MAX_TICKS)
    reject ();
}
