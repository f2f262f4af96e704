/* What the driver knows of a case.  */

#include <stdint.h>

enum
{
  LOOP_LENGTH = 1024
};

enum lanes
{
  INTEGER,
  FLOAT,
  FLOAT_ANY_ZERO,    /* -0 may be +0.  */
  FLOAT_ANY_ROUNDING /* The same, under all rounding modes.  */
};

struct test_case
{
  const char *label;
  void (*function) (void);
  uint32_t bits, lanes;
  uint64_t result_bytes; /* Zero for a loop.  */
};
