/* A negation that sets the argument register makes no alias.  */
/* { dg-do run } */
/* { dg-options "-O2 -fno-math-errno" } */

#include <stdio.h>

__attribute__ ((noipa)) double
ceiling_of_sine (double a)
{
  return -__builtin_floor (__builtin_sin (-a));
}

int
main (void)
{
  printf ("%a %a\n", ceiling_of_sine (1), ceiling_of_sine (4));
  return 0;
}

/* { dg-final { same-output-as-stock } } */
