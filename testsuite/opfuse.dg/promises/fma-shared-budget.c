/* In a large unit, one function's size decides what is inlined into another.  */
/* { dg-do compile } */
/* { dg-additional-options "--param large-unit-insns=5 -fplugin-arg-opfuse-dump=gepsplit" } */

int order[40];

int
bend (int i)
{
  return order[i + 1] - order[i] + order[i + 2];
}

static float
twice (float x)
{
  return x + x;
}

float
weigh (float x, float y)
{
  return twice (x) * y + 1;
}

/* { dg-final { scan-dump-not gepsplit_source {optimized} } } */
