/* No asm asks for a vector register where there is none.  */
/* { dg-do compile } */
/* { dg-additional-options "-mgeneral-regs-only -fplugin-arg-opfuse-dump=vunroll" } */

typedef char bytes __attribute__ ((vector_size (4)));
__attribute__ ((const)) bytes pack (int);
bytes last;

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
  last = pack (k);
}

/* { dg-final { scan-dump vunroll {delay line} { target gcc>=12 } } } */
