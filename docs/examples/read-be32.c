/* A big-endian word at an index.  */
unsigned
example (const unsigned char *p, int i)
{
  return (unsigned)p[i] << 24 | p[i + 1] << 16 | p[i + 2] << 8 | p[i + 3];
}

int
main (void)
{
  static volatile int i = 2;
  __builtin_printf ("%x\n", example ((const unsigned char *)"opfuse", i));
}
