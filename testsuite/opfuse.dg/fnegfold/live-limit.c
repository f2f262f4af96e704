/* A function with 300 values that are live in 200 blocks is left alone.  */
/* { dg-do compile } */
/* { dg-options "-O1 -fplugin-arg-opfuse-only=fnegfold -fplugin-arg-opfuse-dump=fnegfold" } */

#define TEN(F, n) F (n##0) F (n##1) F (n##2) F (n##3) F (n##4) \
		  F (n##5) F (n##6) F (n##7) F (n##8) F (n##9)
#define FIFTY(F, n) TEN (F, n##0) TEN (F, n##1) TEN (F, n##2) TEN (F, n##3) TEN (F, n##4)
#define HUNDRED(F, n) FIFTY (F, n##0) FIFTY (F, n##1)

#define LOAD(n) double t##n = *v;
#define BRANCH(n) if (*flag) *flag = 0;
#define STORE(n) *v = t##n;

double
crowded (volatile double *v, volatile int *flag, double a)
{
  HUNDRED (LOAD, 1) HUNDRED (LOAD, 2) HUNDRED (LOAD, 3)
  HUNDRED (BRANCH, 1)
  HUNDRED (STORE, 1) HUNDRED (STORE, 2) HUNDRED (STORE, 3)
  return -a / *v;
}

/* { dg-final { scan-dump fnegfold {too many values are live} } } */
