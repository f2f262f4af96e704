/* The high half of a product, in portable 32-bit pieces.  */
unsigned long
example (unsigned long a, unsigned long b)
{
  unsigned long a0 = a & 0xffffffff, a1 = a >> 32, b0 = b & 0xffffffff, b1 = b >> 32;
  unsigned long t = a1 * b0 + (a0 * b0 >> 32), u = a0 * b1 + (t & 0xffffffff);
  return a1 * b1 + (t >> 32) + (u >> 32);
}

int
main (void)
{
  static volatile unsigned long x = 0x9e3779b97f4a7c15;
  __builtin_printf ("%lx\n", example (x, -x));
}
