/* A dot product with an unsigned offset.  Stock GCC fuses each product into the sum; the result must keep its bits.  */
/* { dg-do run } */
/* { dg-additional-options "-O3" } */

#include <stdio.h>

__attribute__ ((noipa)) float
dot (const float *x, const float *h, unsigned at, unsigned n)
{
  float sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += x[at + i] * h[i];
  return sum;
}

int
main (void)
{
  float x[80], h[64];
  for (int i = 0; i < 80; i++)
    x[i] = h[i % 64] = (i % 2 ? -1.0f : 1.0f) / (i + 3);
  for (unsigned at = 0; at < 8; at++)
    printf ("%a\n", dot (x, h, at, 64));
}

/* { dg-final { same-output-as-stock } } */
