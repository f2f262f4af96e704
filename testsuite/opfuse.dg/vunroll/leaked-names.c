/* The vectorizer gives up on this loop, and leaves names with no statement.  */
/* { dg-do compile } */
/* { dg-additional-options "-march=armv8.2-a+sve -fwrapv -fplugin-arg-opfuse-dump=vunroll" } */

typedef unsigned short u16;

void
filter (u16 *restrict out, const u16 *in, unsigned n, unsigned u)
{
  for (unsigned long row = 0; row < (int)(n % 8); row++)
    {
      u16 a = in[0], b = in[5], c = 0;
      for (long i = 0; i <= (int)(u % 30); i += 2)
	{
	  u16 y = in[i] - a - c;
	  out[i] = b + c - y;
	  c = b, b = a, a = y;
	}
      out[50] = a - b;
    }
}

/* { dg-final { scan-dump vunroll {a delay line loses its copies} { target gcc>=12 } } } */
