/* The struct hack with a short array that is not the last member: the block is allocated with room for megabytes.
   Indexing past the bound is undefined, but such code is widespread and works with stock GCC.  */
/* { dg-do run } */

#include <stdio.h>
#include <stdlib.h>

#define HALF (1u << 21)
struct blob { unsigned size; unsigned char data[4]; };
struct block { struct blob blob; int spare; };

/* Reads a sample and its neighbour in both halves of a double buffer.  */
__attribute__ ((noipa)) int
both_halves (const struct block *b, unsigned i)
{
  return b->blob.data[i] * b->blob.data[i + 1] + b->blob.data[i ^ HALF] * b->blob.data[(i ^ HALF) + 1];
}

int
main (void)
{
  struct block *b = calloc (1, sizeof *b + 4 * HALF);
  unsigned char *bytes = (unsigned char *) b + sizeof b->blob.size;
  for (unsigned i = 0; i < 2 * HALF; i++)
    bytes[i] = i % 251;
  printf ("%d %d\n", both_halves (b, 100), both_halves (b, HALF + 100));
  free (b);
}

/* { dg-final { same-output-as-stock } } */
