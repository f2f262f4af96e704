/* With no rewrite, the assembly is identical.  */
/* { dg-do run } */
/* { dg-additional-options "-g -gno-record-gcc-switches -fcompare-debug" } */

__attribute__ ((noipa)) int
triple (int x)
{
  return 3 * x;
}

int
main (void)
{
  __builtin_printf ("%d\n", triple (14));
}

/* { dg-output "42" } */
/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-unchanged {triple main} } } */
/* { dg-final { scan-function triple {\tret} } } */
/* { dg-final { scan-assembler-not {widemul} } } */
