/* Allocation for the C modules.  */

#include "passes/common/core/array.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *
checked (void *memory)
{
  if (!memory)
    {
      fputs ("opfuse: out of memory\n", stderr);
      exit (EXIT_FAILURE);
    }
  return memory;
}

void *
make_room (void *at, int count, int *capacity, size_t size)
{
  if (count < *capacity)
    return at;
  *capacity = count + count / 2 + 8;
  return checked (realloc (at, *capacity * size));
}

void *
zeroed (int count, size_t size)
{
  return checked (calloc (count + 1, size));
}

void *
duplicate (const void *at, int count, size_t size)
{
  void *copy = zeroed (count, size);
  return count ? memcpy (copy, at, count * size) : copy;
}
