/* Inlining brings an unaligned vector to a call, so no sum may be rewritten ahead of it.  */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=extdist" } */

typedef int vector __attribute__ ((vector_size (16)));
typedef int unaligned __attribute__ ((vector_size (16), aligned (1), may_alias));

long out[3];
void take (int, ...);

static inline void
pass_on (vector v, int i)
{
  out[0] = i, out[1] = i + 1, out[2] = i - 7;
  take (0, v);
}

static inline vector
load (const void *from)
{
  return *(const unaligned *) from;
}

void
both (const void *from, int i)
{
  pass_on (load (from), i);
}

/* { dg-final { scan-dump extdist_source {lest GCC misplace an argument} } } */
/* { dg-final { scan-dump-not extdist_source {optimized} } } */
