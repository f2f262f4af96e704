/* At -Os chains are made, but nothing that grows the code.  */
/* { dg-do compile } */
/* { dg-options "-Os -fplugin-arg-opfuse-only=widemul" } */
#include "limbs.h"
#include "shapes.h"

TEST (product) { schoolbook (r, 8, a, 4, b, 4); }
TEST (divide) { put_wide (r, wide (a) / 1000000007); }
TEST (shift) { put_wide (r, (s128)wide (a) / ((s128)1 << 70)); }

TEST (rolled)
{
  u64 carry = 0;
  for (int i = 0; i < 8; i++)
    r[i] = mac (r[i], a[i], b[0], &carry);
}

/* { dg-final { functions-shrink product } } */
/* { dg-final { scan-function divide {__udivti3} } } */
/* { dg-final { functions-unchanged shift } } */
/* { dg-final { scan-function-times rolled {\t(umulh|mulq)} 1 } } */
