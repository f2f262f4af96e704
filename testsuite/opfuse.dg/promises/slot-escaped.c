/* A loaded pointer may lead to a local whose address has escaped.  */
/* { dg-do compile } */
/* { dg-additional-options "-O3 -fplugin-arg-opfuse-dump=extdist" } */

extern const short *samples;
void lend (short *);

int
sum (unsigned start, unsigned n)
{
  short local[64];
  lend (local);
  int total = 0;
  for (unsigned i = 0; i < n; i++)
    total += samples[start + i];
  return total;
}

/* { dg-final { scan-dump extdist_loops {may access a local array} } } */
