/* Once GCC follows the vector from its store to the call, it would pass it as an unaligned
   one: at another place on the stack, or with an internal error.  Stock GCC does so here;
   elsewhere it may take a rewrite to show it the way.  */
/* { dg-do run } */
/* { dg-additional-options "-g -fcompare-debug" } */

#include <stdio.h>

typedef int vector __attribute__ ((vector_size (16)));
typedef int unaligned __attribute__ ((vector_size (16), aligned (1), may_alias));

__attribute__ ((noipa)) void
show (double a, double b, double c, double d, double e, double f, double g, double h, double i, vector v)
{
  printf ("%d %d %d %d\n", v[0], v[1], v[2], v[3]);
}

__attribute__ ((noipa)) void
store_and_show (vector *p, int i, const unaligned *from)
{
  unaligned loaded = *from;
  p[i + 2] = p[i + 3] = (vector){ 0 };
  p[i + 1] = loaded;
  show (0, 0, 0, 0, 0, 0, 0, 0, 0, p[i + 1L]);
}

int
main (void)
{
  static vector p[8], from = { 1, 2, 3, 4 };
  store_and_show (p, 1, (unaligned *) &from);
}

/* { dg-output "1 2 3 4" } */
