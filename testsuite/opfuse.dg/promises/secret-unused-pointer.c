/* Makes a list of pointers from a secret offset, and reads or writes through none of them.
   No branch may depend on the offset.  */
/* { dg-do link } */
/* { dg-additional-options "-O3" } */

#include <stdlib.h>
#include <sys/mman.h>

__attribute__ ((noipa)) void
k_cursors (char **restrict out, char *base, unsigned secret, unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    out[i] = base + (secret + i);
}

int
main (int argc, char **argv)
{
  char *base = mmap (0, 1UL << 32, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0), *out[64];
  if (argc != 2 || base == MAP_FAILED)
    return 1;
  k_cursors (out, base, -20u * atoi (argv[1]), 64);
}

/* { dg-final { one-path-for-all-secrets } } */
