/* A polynomial in 1024-bit integers.  Inline products need a budget for the whole function.  */
/* { dg-do compile { target gcc>=14 } } */
/* { dg-additional-options "-fplugin-arg-opfuse-dump=widemul" } */

typedef unsigned _BitInt (1024) big;

void
evaluate (big *r, const big *x, const big *c)
{
  big sum = c[0];
#define TERM(i) sum = sum * *x + c[i];
  TERM (1) TERM (2) TERM (3) TERM (4) TERM (5) TERM (6) TERM (7) TERM (8)
  TERM (9) TERM (10) TERM (11) TERM (12) TERM (13) TERM (14) TERM (15) TERM (16)
  *r = sum;
}

/* { dg-final { scan-dump widemul_traces {used up its budget} } } */
/* { dg-final { scan-assembler {__mulbitint3} } } */
