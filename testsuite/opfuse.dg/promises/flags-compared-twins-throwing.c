/* As flags-compared-twins.c, for a comparison that may throw, and so is not itself rewritten.  */
/* { dg-do run } */
/* { dg-additional-options "-fexceptions -fnon-call-exceptions" } */

#include <fenv.h>
#include <stdio.h>

typedef float floats __attribute__ ((vector_size (16)));
typedef unsigned words __attribute__ ((vector_size (16)));

__attribute__ ((noipa)) void
leave (int *scope)
{
}

__attribute__ ((noipa)) void
compare (words *out, const floats *in)
{
  int scope __attribute__ ((cleanup (leave))) = 0;
  floats value, other;
  __builtin_memcpy (&value, in, sizeof value);
  floats twin = -(floats) ((words) value ^ (words) -(floats){ 0 });
  __builtin_memcpy (&other, in + 1, sizeof other);
  words is_greater = (words) (value > twin);
  *out = (words) -(floats) ((is_greater & (words) other) | (~is_greater & (words) value));
}

int
main (void)
{
  words out;
  floats in[2] = { { __builtin_nanf ("") } };
  feclearexcept (FE_ALL_EXCEPT);
  compare (&out, in);
  printf ("%x\n", fetestexcept (FE_ALL_EXCEPT));
}

/* { dg-final { same-output-as-stock } } */
