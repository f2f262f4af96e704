/* AddressSanitizer keeps a check for each access.  */
/* { dg-do compile } */
/* { dg-additional-options "-fsanitize=address --param=asan-instrumentation-with-call-threshold=0 -ftree-vectorize -fplugin-arg-opfuse-dump=extdist" } */

unsigned
word (const unsigned char *p, int i)
{
  return p[i] | p[i + 1] << 8 | p[i + 2] << 16 | (unsigned) p[i + 3] << 24;
}

int
loop (const int *p, unsigned start, unsigned n)
{
  int sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += p[start + i];
  return sum;
}

int
cannot_wrap (const int *p, unsigned short start, unsigned char step, unsigned char n)
{
  unsigned sum = 0, i = start;
  for (int k = 0; k < n; k++, i += step)
    sum += p[i] * p[i + 1];
  return sum;
}

/* { dg-final { scan-function-times word {__asan_load1} 4 } } */
/* { dg-final { scan-function-times loop {__asan_load4} 1 } } */
/* { dg-final { scan-dump-not extdist_loops {optimized:} } } */
