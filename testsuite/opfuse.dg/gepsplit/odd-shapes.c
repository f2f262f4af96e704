/* Code that is rare, and has only to compile and to keep what it promises.  */
/* { dg-do compile } */
/* { dg-additional-options "-w -Wno-psabi -ftree-slp-vectorize -fplugin-arg-opfuse-disable=vcoalesce -fplugin-arg-opfuse-dump=gepsplit" } */
/* { dg-additional-options "-mstrict-align" { target aarch64-*-* } } */

extern int table[400];
struct coder { long total[8]; unsigned char next[256], length[256]; };

int
undefined_index (const int (*p)[], int flag)
{
  unsigned u;
  return flag ? (*p)[u + 1] * (*p)[u + 2] : 0;
}

int
fixed_address (long i)
{
  int *p = (int *) 4096 + i;
  return p[0] * p[3] * p[i + 1];
}

int
entered_by_goto (const struct coder *c, unsigned symbol, int which)
{
  static void *const labels[] = { &&loop, &&done };
  int bits = 0;
  goto *labels[which];
loop:
  bits += c->length[symbol];
  symbol = c->next[symbol];
  if (bits < 9000)
    goto loop;
done:
  return bits;
}

/* A base is not aligned because the pointer that it is made from is.  */
unsigned
aligned_start (const unsigned char (*p)[], int i)
{
  p = __builtin_assume_aligned (p, 8);
  return (*p)[i] | (*p)[i + 1] << 8;
}

void
aligned_stores (unsigned char (*p)[], int i, unsigned v)
{
  p = __builtin_assume_aligned (p, 8);
  (*p)[i] = v, (*p)[i + 1] = v >> 8, (*p)[i + 2] = v >> 16, (*p)[i + 3] = v >> 24;
}

/* Nothing is moved out of a loop where only size counts.  */
__attribute__ ((cold)) int
cold_loop (const struct coder *c, unsigned symbol, int n)
{
  while (n--)
    symbol = c->next[symbol];
  return symbol;
}

typedef int vector __attribute__ ((vector_size (64)));

int
lanes (vector v, int i)
{
  v += v;
  return v[i + 1] * v[i + 5] * v[i + 9];
}

struct tiny { char c; };

void
tiny_aggregates (struct tiny (*p)[], int i, short *q)
{
  q[0] = q[9] = i;
  (*p)[i] = (*p)[i + 5];
  (*p)[i + 1] = (*p)[i + 6];
}

/* A pointer that is made of an integer is not read through it.  */
int
from_integer (unsigned long address, int i)
{
  const char (*made)[] = (const char (*)[]) address;
  return (*made)[i + 1] * (*made)[i + 5] * (*made)[i + 9];
}

/* The pointer that ivopts leaves might be below its object.  */
void
stepping (unsigned char *p, unsigned char *end, unsigned v)
{
  for (; p < end; p += 24)
    {
      v += p[0] + p[2];
      p[4] = v;
      p[5] = v >> 8;
    }
}

/* A multiply-add whose product has too many factors to be a term.  */
int
three_factors (signed char a, signed char b, int c, long k, char (*p)[])
{
  long x = (long) (a * b) * c + k;
  return (*p)[x + 1] * (*p)[x + 5] * (*p)[k + 9] * (*p)[k + 3];
}

void use (int *);

void
lives_again (int i, int n)
{
  while (n--)
    {
      int scoped[64];
      int j = table[n];
      scoped[j] = scoped[j + 1] = scoped[j + 2] = scoped[j + 3] = n;
      use (scoped);
    }
}

/* { dg-final { scan-function-not aligned_start {ldrh} } } */
/* { dg-final { scan-function-times aligned_stores {\tstrb\t} 4 { target aarch64-*-* } } } */
/* { dg-final { functions-unchanged {cold_loop lanes} } } */
/* { dg-final { scan-dump gepsplit {at: +made_\d+ \+ i_} { target aarch64-*-* gcc>=12 gcc<13 } } } */
/* { dg-final { scan-dump gepsplit_stores {new: .* = p_\d+ \+ 4;} { target aarch64-*-* gcc>=12 gcc<13 } } } */
/* { dg-final { scan-dump-not gepsplit_slp {before: scoped} } } */
