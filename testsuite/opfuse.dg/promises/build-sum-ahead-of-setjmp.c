/* In the loop's new version, GCC reassociates a sum of parameters.  It would put that ahead of
   the setjmp, in the block to which a longjmp returns.  */
/* { dg-do compile } */
/* { dg-additional-options "-ftree-vectorize -g -fcompare-debug" } */
/* { dg-additional-options "-march=armv8.2-a+sve" { target aarch64*-*-* } } */

#include <setjmp.h>

void may_jump (jmp_buf);

void
sum_after_jump (unsigned long *out, const unsigned short *p, const unsigned *in, unsigned u, unsigned n)
{
  jmp_buf context;
  if (!setjmp (context))
    may_jump (context);
  else
    {
      unsigned long sum = 0;
      for (int i = 32; i > 0; i--)
	{
	  unsigned short start = in[7];
	  sum += (unsigned) p[(start + ((int) n + i + 65536) - i) >> 1] * (&p[i])[(unsigned) (i + ~((u + i) * 4 + -8))];
	}
      *out = sum;
    }
}
