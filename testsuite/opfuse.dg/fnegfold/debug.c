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

/* A negation that goes is shown in terms of its operand.  */
void
quotient (double a, double b, double *p)
{
  double minus = -a;
  __asm__ volatile ("");
  *p = __builtin_fma (minus / b, p[1], p[2]);
}

/* An integer negation would not describe a selection that is held negated.  */
typedef float v4f __attribute__ ((vector_size (16)));
typedef int v4i __attribute__ ((vector_size (16)));

v4f
select (v4f a, v4f b, v4i mask, v4f *p)
{
  v4i bits = (((v4i) -a ^ (v4i) -b) & mask) ^ (v4i) -b;
  __asm__ volatile ("");
  return *p + (v4f) bits;
}

/* { dg-final { scan-dump fnegfold {var_location:DF minus \(neg:DF \(reg} } } */
/* { dg-final { scan-dump-not fnegfold {var_location:V4SI \S+ \(neg} } } */
/* { dg-final { scan-dump fnegfold {var_location:DF low \(neg:DF \(reg} } } */
/* { dg-final { scan-dump-not fnegfold {REG_EQUAL \(const_double:DF 1\.0} } } */
