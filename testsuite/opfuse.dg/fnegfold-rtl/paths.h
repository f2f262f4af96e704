/* Runs each function of CASES on every path, and prints a checksum of the bits
   that it leaves in memory.  */

#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { BRANCHES = 5, SLOTS = 8 };

static __attribute__ ((noipa)) void
run (const char *name, void (*function) (void *, long *))
{
  uint64_t hash = 0;
  for (int path = 0; path < 1 << BRANCHES; path++)
    {
      long taken[32] = { 0 };
      for (int i = 0; i < BRANCHES; i++)
	taken[i + 1] = path >> i & 1;

      /* These are ordinary numbers as doubles too.  Slot N is row N + 1.  */
      float memory[SLOTS + 1][4] __attribute__ ((aligned (16)));
      for (int row = 0; row <= SLOTS; row++)
	for (int lane = 0; lane < 4; lane++)
	  memory[row][lane] = ((row + lane + path) % 3 ? 1.3f : -1.7f) * (row + lane + 1);
      memcpy (memory[2], memory[1], sizeof *memory);
      memcpy (memory[SLOTS], (double[]) { -0.0, 0 }, sizeof *memory);

      function (memory, taken);
      for (unsigned i = 0; i < sizeof memory; i++)
	hash = (hash ^ ((unsigned char *) memory)[i]) * 0x100000001b3;
    }
  printf ("%s %016llx\n", name, (unsigned long long) hash);
}

#define RUN(name) run (#name, (void (*) (void *, long *)) (void *) name);

int
main (void)
{
  CASES (RUN)
  return 0;
}
