/* -fno-strict-overflow is honoured as -fwrapv is.  */
/* { dg-do run } */
/* { dg-additional-options "-fno-strict-overflow" } */

#include "wrapv.c"

/* { dg-final { same-output-as-stock } } */
/* { dg-final { functions-unchanged {wraps} } } */
