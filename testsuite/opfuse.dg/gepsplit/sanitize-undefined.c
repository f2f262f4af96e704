/* UndefinedBehaviorSanitizer keeps its checks, and gains no reason to report.  */
/* { dg-do compile } */
/* { dg-additional-options "-fsanitize=bounds,signed-integer-overflow -fno-sanitize-recover=all" } */

extern int table[64];

int
product (int i)
{
  return table[i + 1] ^ table[i + 5] ^ table[i + 9];
}

/* { dg-final { scan-function-times product {__ubsan_handle_out_of_bounds} 3 } } */
/* { dg-final { scan-function-times product {__ubsan_handle_add_overflow} 3 } } */
