/* Fails with opfuse, because it depends on the sign of a NaN.  */
void eliminate (double *row, double pivot, int n);
unsigned read_be32 (const unsigned char *p, int i);

int
main (void)
{
  static volatile double missing = __builtin_nan (""), pivot = 2;
  static volatile int n = 2;
  double row[2] = { 1, missing };
  eliminate (row, pivot, n);
  return !__builtin_signbit (row[1]) || read_be32 ((const unsigned char *)"opfuse", n) != 0x66757365;
}
