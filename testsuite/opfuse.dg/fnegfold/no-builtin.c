/* A function that is merely named sin need not be odd.  */
/* { dg-do compile } */
/* { dg-options "-O2 -fno-builtin-sin" } */

double sin (double);

double
negated_twice (double a, double b)
{
  return -sin (-a / b);
}

/* { dg-final { same-assembly-as-stock } } */
