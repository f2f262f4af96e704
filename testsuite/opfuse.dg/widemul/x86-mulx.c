/* The products again, with -mbmi2.  */
/* { dg-do run { target x86_64-*-* cpu:bmi2 } } */
/* { dg-additional-options "-mbmi2 -g -fcompare-debug" } */
#include "products.c"

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function mul_7x7 {\tmulx} } } */
/* { dg-final { scan-assembler-not {\tad[co]x} } } */
