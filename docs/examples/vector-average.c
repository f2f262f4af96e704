/* The average of bytes, without overflow.  */
typedef unsigned char bytes __attribute__ ((vector_size (16)));

bytes
example (bytes x, bytes y)
{
  return (x & y) + ((x ^ y) >> 1);
}

int
main (void)
{
  static volatile bytes x = { 255, 1 }, y = { 253, 2 };
  bytes average = example (x, y);
  __builtin_printf ("%d %d\n", average[0], average[1]);
}
