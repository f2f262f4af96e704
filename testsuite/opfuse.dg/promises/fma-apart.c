/* In a small unit, a function that nothing connects with floating point may change.  */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=gepsplit" } */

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

/* Its size decides whether WEIGH is inlined.  */
void
caller (float *out, const int *p, int i)
{
  out[p[i] + p[i + 1]] = weigh (1, *out);
}

/* { dg-final { scan-dump gepsplit_source {:10:.*optimized} } } */
/* { dg-final { scan-dump-not gepsplit_source {:2\d:.*optimized} } } */
