/* With -flto, any function may yet be inlined into floating-point code.  */
/* { dg-do compile } */
/* { dg-additional-options "-flto -fplugin-arg-opfuse-dump=gepsplit" } */

int order[40];

int
bend (int i)
{
  return order[i + 1] - order[i] + order[i + 2];
}

/* { dg-final { scan-dump-not gepsplit_source {optimized} } } */
