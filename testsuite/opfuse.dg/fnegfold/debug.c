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

/* { dg-final { scan-dump fnegfold {var_location:DF low \(neg:DF \(reg} } } */
/* { dg-final { scan-dump-not fnegfold {const_double:DF 1\.0} } } */
