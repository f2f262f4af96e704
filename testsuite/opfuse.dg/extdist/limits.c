/* What is beyond a limit is reported, and a short run of a nested loop stays in
   the loop as it was.  */
/* { dg-do compile } */
/* { dg-additional-options "-ftree-vectorize -fplugin-arg-opfuse-dump=extdist" } */

#define FOUR(x) x x x x

unsigned
many_indices (const unsigned char *p, unsigned a, unsigned n)
{
  unsigned sum = 0;
  for (unsigned i = 0; i < n; i++)
    {
      unsigned at = i;
      FOUR (sum += p[at += a];) FOUR (sum += p[at += a];) sum += p[at += a];
    }
  return sum;
}

unsigned
many_uses (const unsigned char *p, unsigned a, unsigned n)
{
  unsigned sum = 0;
  for (unsigned i = 0; i < n; i++)
    {
      unsigned at = a + i;
      FOUR (FOUR (FOUR (FOUR (sum += p[at++];)))) sum += p[at];
    }
  return sum;
}

void
nested (int *restrict out, const int *p, unsigned n)
{
  for (unsigned row = 0; row < n; row++)
    {
      int sum = 0;
      for (unsigned i = 0; i < n; i++)
        sum += p[row * n + i];
      out[row] = sum;
    }
}

/* { dg-final { scan-dump extdist_loops {has more than 8 unrelated} } } */
/* { dg-final { scan-dump extdist_loops {extends more than 256} } } */
/* { dg-final { scan-dump extdist_loops {the loop is too large to copy} } } */
/* { dg-final { scan-dump extdist_loops {is wide if .* > 6$} { target aarch64-*-* gcc>=12 gcc<13 } } } */
