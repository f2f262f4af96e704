/* A 256-bit sum.  */
unsigned long
example (unsigned long *restrict r, const unsigned long *a, const unsigned long *b)
{
  unsigned __int128 t = 0;
  for (int i = 0; i < 4; i++)
    r[i] = t = (t >> 64) + a[i] + b[i];
  return t >> 64;
}

int
main (void)
{
  static volatile unsigned long one = 1;
  unsigned long a[4] = { -1, -1, 5, -1 }, b[4] = { one, 0, 0, one }, r[4];
  unsigned long carry = example (r, a, b);
  __builtin_printf ("%lx %lx %lx %lx %lx\n", carry, r[3], r[2], r[1], r[0]);
}
