/* Rounding up, written as two negations.  */
double
example (double x)
{
  return -__builtin_floor (-x);
}

int
main (void)
{
  static volatile double x = 2.25;
  __builtin_printf ("%g\n", example (x));
}
