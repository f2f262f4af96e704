/* The run-time part of check-guards, linked only into its copy of the tree.  */

#include "testsuite/guards/switch.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  SLOTS = 1 << 14
};

static void
log_guard (unsigned number)
{
  const char *path = getenv ("OPFUSE_GUARD_LOG");
  FILE *log = path ? fopen (path, "a") : NULL;
  if (!log)
    return;
  fprintf (log, "%u\n", number);
  fclose (log);
}

bool
guard_broken (unsigned number)
{
  static struct
  {
    unsigned number;
    bool broken;
  } seen[SLOTS];
  unsigned slot = number % SLOTS;
  while (seen[slot].number && seen[slot].number != number)
    slot = (slot + 1) % SLOTS;
  if (!seen[slot].number)
    {
      const char *broken = getenv ("OPFUSE_BROKEN_GUARD");
      seen[slot].number = number;
      seen[slot].broken = broken && strtoul (broken, NULL, 10) == number;
      log_guard (number);
    }
  return seen[slot].broken;
}

bool
guard_value (unsigned number, bool broken_value, bool value)
{
  return value != broken_value && guard_broken (number) ? broken_value : value;
}
