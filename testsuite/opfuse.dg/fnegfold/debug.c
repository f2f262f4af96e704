/* A variable that is held negated keeps its location, and a note that names a
   constant in its old sign goes.  */
/* { dg-do compile { target aarch64*-*-* } } */
/* { dg-options "-O2 -g -fcompare-debug -fplugin-arg-opfuse-dump=fnegfold" } */

double
clamp (double a, double b)
{
  double low = __builtin_fmax (a * b, 0.1);
  return -low;
}

/* The second start is a copy of the first, with a note of its value.  */
double
greatest (double *p, int n)
{
  double x = 0.1, y = 0.1;
  do
    x = __builtin_fmax (x, -p[n]), y = __builtin_fmax (y, -p[n + 99]);
  while (--n);
  return x / y;
}

/* { dg-final { scan-dump fnegfold {var_location:DF low \(neg:DF \(reg} } } */
/* { dg-final { scan-dump-not fnegfold {REG_EQUAL \(const_double:DF 1\.0} } } */
