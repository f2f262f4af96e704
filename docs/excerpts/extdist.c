void
straight (long *out, int i)
{
  out[0] = i;
  out[1] = i + 1;
  out[2] = i - 7;
}

int
loop (const short *x, const short *h, unsigned pos, unsigned n)
{
  int sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += x[pos + i] * h[i];
  return sum;
}
