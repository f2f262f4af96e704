/* Calls each kernel on extreme and random bytes, and prints a hash of what it
   wrote.  */
#include "kernels.h"

#define DECLARE(name) void name (PARAMETERS);
KERNELS (DECLARE)

long write (int, const void *, __SIZE_TYPE__);

__attribute__ ((aligned (16))) unsigned char input[BUFFER_BYTES], output[BUFFER_BYTES];
static unsigned hash;

void
record (unsigned value)
{
  hash = (hash ^ value) * 16777619;
}

static unsigned
next_random (void)
{
  static unsigned state = 1;
  state = state * 1664525 + 1013904223;
  return state >> 24;
}

static void
run (void (*kernel) (PARAMETERS))
{
  for (int round = 0; round < 64; round++)
    {
      for (int word = 0; word < BUFFER_BYTES; word += 8)
        {
          unsigned kind = next_random () % 4;
          for (int i = word; i < word + 8; i++)
            input[i] = kind == 0 ? 0 : kind == 1 ? next_random () : 255;
        }
      kernel (output, input, round % 8);
      for (int i = 0; i < BUFFER_BYTES; i++)
        record (output[i]);
    }
  char line[9];
  for (int i = 0; i < 8; i++)
    line[i] = "0123456789abcdef"[hash >> 4 * i & 15];
  line[8] = '\n';
  write (1, line, sizeof line);
}

int
main (void)
{
#define RUN(name) run (name);
  KERNELS (RUN)
  return 0;
}
