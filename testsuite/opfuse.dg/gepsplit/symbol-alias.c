/* A store under one name of an array is seen by a load under the other.  */
/* { dg-do run } */
/* { dg-additional-options "-fno-tree-pta" } */

#include "wide-buffer.h"

int a[100];
extern int b[100] __attribute__ ((alias ("a")));

KERNEL int
through_alias (int i)
{
  int before = a[5];
  b[i - 1] = 1;
  b[i + 1] = 2;
  b[i + 2] = 3;
  return a[5] + before;
}

KERNEL int
through_target (int i)
{
  int before = b[15];
  a[i - 1] = 1;
  a[i + 1] = 2;
  a[i + 2] = 3;
  return b[15] + before;
}

int
main (void)
{
  SHOW (through_alias (4));
  SHOW (through_target (14));
}

/* { dg-final { same-output-as-stock } } */
