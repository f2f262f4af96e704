/* GCC's own passes merge the accesses once they have one base.  */
/* { dg-do run } */
/* { dg-additional-options "-ftree-slp-vectorize -g -fcompare-debug -fplugin-arg-opfuse-dump=gepsplit" } */

#include "wide-buffer.h"

struct stream { int at; uint8_t data[64]; } stream;

KERNEL uint32_t
big_endian (const uint8_t *p, int i)
{
  return (uint32_t) p[i] << 24 | p[i + 1] << 16 | p[i + 2] << 8 | p[i + 3];
}

KERNEL uint32_t
highest_first (const uint8_t *p, unsigned bit)
{
  unsigned i = bit >> 3;
  return (uint32_t) p[i + 3] << 24 | p[i + 2] << 16 | p[i + 1] << 8 | p[i];
}

KERNEL uint32_t
member (const struct stream *s)
{
  return s->data[s->at] | s->data[s->at + 1] << 8;
}

KERNEL void
put (uint8_t *p, int i, uint32_t v)
{
  p[i + 3] = v >> 24;
  p[i + 2] = v >> 16;
  p[i + 1] = v >> 8;
  p[i] = v;
}

KERNEL void
palette (uint8_t *restrict out, const uint8_t *restrict colours,
         const uint8_t *restrict index, int n)
{
  for (int i = 0; i < n; i++)
    {
      int c = index[i] * 4;
      out[4 * i] = colours[c];
      out[4 * i + 1] = colours[c + 1];
      out[4 * i + 2] = colours[c + 2];
      out[4 * i + 3] = colours[c + 3];
    }
}

KERNEL void
add_four (int *restrict to, const int *restrict from, int d, int s)
{
  to[d] += from[s];
  to[d + 1] += from[s + 1];
  to[d + 2] += from[s + 2];
  to[d + 3] += from[s + 3];
}

int
main (void)
{
  uint8_t *bytes = wide_buffer (), out[64] = { 0 };
  int to[16] = { 0 }, from[16];
  for (int i = 0; i < 64; i++)
    stream.data[i] = from[i % 16] = bytes[i];
  for (int i = -3; i < 4; i++)
    {
      SHOW (big_endian (bytes, i));
      SHOW (highest_first (bytes, 8 * i + 24));
      stream.at = i + 3;
      SHOW (member (&stream));
      put (out + 8, i, 0x01020304u * i);
      SHOW (big_endian (out, 7));
      palette (out, bytes, bytes - 100, i + 9);
      SHOW (big_endian (out, 4 * i + 31));
      add_four (to + 4, from + 4, i, -i);
      SHOW (to[4] + 3 * to[7]);
    }
}

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-shrink {big_endian highest_first member palette} } } */
/* { dg-final { scan-function big_endian {\t(rev|bswap|movbe)} } } */
/* { dg-final { scan-function-not highest_first {ldrb|movzb} } } */
/* { dg-final { scan-function-not put {strb|movb} } } */
/* { dg-final { scan-function-not palette {strb|movb} } } */
/* { dg-final { scan-function add_four {add\tv\d+\.4s|paddd} } } */
/* { dg-final { scan-dump gepsplit_loads {gave 4 accesses one base, for load merging} } } */
/* { dg-final { scan-dump gepsplit_stores {gave 4 accesses one base, for store merging} { target aarch64-*-* } } } */
