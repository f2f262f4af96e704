/* The accesses are to a local array, although they do not name it.  */
/* { dg-do compile } */
/* { dg-additional-options "-O3 -fplugin-arg-opfuse-dump=gepsplit,extdist" } */

struct row { int at[64]; };
void use (struct row *);
struct row *pick (struct row *);

#define FILL(p) p->at[i] = 1, p->at[i + 1] = 2, p->at[i + 2] = 3, p->at[i + 3] = 4

void
chosen (long i, int which)
{
  struct row a, b, *p = which ? &a : &b;
  FILL (p);
  use (p);
}

void
escaped (long i)
{
  struct row a;
  struct row *p = pick (&a);
  FILL (p);
  use (p);
}

int
summed (unsigned at, unsigned n)
{
  struct row a;
  int sum = 0, *p = a.at;
  use (&a);
  for (unsigned i = 0; i < n; i++)
    sum += p[at + i];
  return sum;
}

/* { dg-final { scan-dump-not gepsplit_slp {optimized} } } */
/* { dg-final { scan-dump extdist_loops {may access a local array} } } */
