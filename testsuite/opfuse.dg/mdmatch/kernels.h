/* KERNEL (NAME, TYPE, STATEMENTS) defines a function of the vectors a, b and c,
   of memory at p, and of n, which is 4.  The program prints a hash of what each
   returns and stores, for same-output-as-stock.  */

#include <arm_neon.h>
#include <stdio.h>

typedef uint8x16_t bytes;

static union
{
  bytes vectors[64];
  uint64_t words[128];
} memory;

static void
show (const char *name, bytes (*kernel) (bytes, bytes, bytes, bytes *, int))
{
  uint64_t x = 88172645463325252, hash = 0;
  for (int round = 0; round < 8; round++)
    {
      for (int i = 0; i < 128; i++)
        x ^= x << 13, x ^= x >> 7, memory.words[i] = x ^= x << 17;
      bytes *v = memory.vectors;
      v[63] = kernel (v[60], v[61], v[62], v, 4);
      for (int i = 0; i < 128; i++)
        hash = (hash ^ hash >> 29) * 0x100000001b3 + memory.words[i];
    }
  printf ("%s %llx\n", name, (unsigned long long)hash);
}

#define KERNEL(name, type, ...)                                                \
  __attribute__ ((noipa)) type name (type a, type b, type c, type *p, int n)   \
  {                                                                            \
    __VA_ARGS__;                                                               \
  }                                                                            \
  __attribute__ ((constructor)) static void show_##name (void)                 \
  {                                                                            \
    show (#name, (void *)name);                                                \
  }

/* A halving addition, if X and ALSO_X are the same.  */
#define AVERAGE(x, also_x, y) (((x) & (y)) + (((also_x) ^ (y)) >> 1))

int
main (void)
{
  return 0;
}
