/* Three functions that opfuse changes, and one that it does not.  */
void
scale_row (short *out, const short *in, unsigned row, unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    out[row + i] = in[row + i] * 3 / 4;
}

unsigned
read_be32 (const unsigned char *p, int i)
{
  return (unsigned)p[i] << 24 | p[i + 1] << 16 | p[i + 2] << 8 | p[i + 3];
}

double
round_up (double x)
{
  return -__builtin_floor (-x);
}

int
twice (int x)
{
  return 2 * x;
}
