/* The vectorizer removes the branch on a key word; a scalar copy of the loop would keep it.  */
/* { dg-do compile { target aarch64*-*-* } } */
/* { dg-additional-options "-O3 -march=armv8.2-a+sve" } */

void f0 (unsigned *restrict out, const unsigned *restrict key, unsigned off, unsigned n, unsigned rows, unsigned m)
{
  for (unsigned r = 0; r < rows; r++, off += n, out += n)
    for (unsigned i = 0; i < n; i++)
      {
        unsigned x = key[off + i];
        if (x & 1) x = ((x * m) ^ (x >> 3)) * x + m;
        out[i] = x;
      }
}

/* { dg-final { scan-function-not f0 {\ttbn?z} } } */
