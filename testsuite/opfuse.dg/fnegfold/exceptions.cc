/* An instruction that can throw is left alone.  */
/* { dg-do compile { target c++ } } */
/* { dg-options "-O2 -fnon-call-exceptions -g -fcompare-debug -fplugin-arg-opfuse-only=fnegfold" } */

extern "C" double
guarded (double *p, double a, int n)
{
  double last = -a;
  try
    {
      for (int i = 0; i < n; i++)
	last = p[i] = -p[i] / a;
    }
  catch (...)
    {
    }
  return last;
}

/* { dg-final { functions-unchanged guarded } } */
