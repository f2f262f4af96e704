/* An insn that GCC lacks, made at link time.  */
/* { dg-do run } */
/* { dg-additional-options "-march=armv8.2-a+fp16 -flto -g" } */

__attribute__ ((noipa)) _Float16
product_minus (_Float16 a, _Float16 b, _Float16 c)
{
  return __builtin_fmaf16 (a, b, -c);
}

int
main (void)
{
  return product_minus (3, 5, 4) != 11;
}

/* { dg-final { scan-assembler {\tfnmsub\th0, h0, h1, h2} } } */
