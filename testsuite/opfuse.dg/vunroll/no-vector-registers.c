/* Scalars have floating-point registers here, but vectors have none.  */
/* { dg-do compile } */
/* { dg-additional-options "-march=armv8-a+nosimd -fplugin-arg-opfuse-dump=vunroll" } */

typedef long four __attribute__ ((vector_size (32)));
__attribute__ ((const)) four spread (int);

void
filter (int *restrict to, const int *restrict from, long n, int k)
{
  int a = from[0], b = from[1], c = from[2], d = from[3];
  for (long i = 0; i < n; i++)
    {
      int y = from[i];
      to[i] = y + a * b + c * d;
      d = c, c = b, b = a, a = y;
    }
  four r = spread (k);
  if (r[0] > r[3])
    to[-1] = 1;
}

/* { dg-final { scan-dump vunroll {delay line} { target gcc>=12 } } } */
