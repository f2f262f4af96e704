/* The kernels, given what the sanitizers report: a buffer that is too short,
   and indices that overflow or are out of bounds.  */
#include <stdlib.h>

#include "plain.c"

const char *
__asan_default_options (void)
{
  return "halt_on_error=0:symbolize=0:detect_leaks=0";
}

int
main (void)
{
  char *in = calloc (1, READABLE_BYTES), *out = calloc (1, BUFFER_BYTES);
  *(short *)in = 1;
  extensions (out, in, __INT_MAX__);
  neighbours (out, in, 56);
#define RUN(name) name (out, in, 5);
  KERNELS (RUN)
  free (in);
  free (out);
}
