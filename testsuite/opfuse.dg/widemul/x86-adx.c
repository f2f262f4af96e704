/* The products again, with -mbmi2 -madx.  */
/* { dg-do run { target x86_64-*-* cpu:adx } } */
/* { dg-additional-options "-mbmi2 -madx -g -fcompare-debug" } */
#include "products.c"

/* { dg-final { same-output-as-stock } } */
/* { dg-final { scan-function mul_7x7 {\tadox} } } */
