/* gepsplit does not need extdist.  */
/* { dg-do compile } */
/* { dg-additional-options "-fplugin-arg-opfuse-disable=extdist" } */

extern int table[64];

int
product (int i)
{
  return table[i] * table[i + 5] * table[i + 9];
}

/* { dg-final { functions-shrink {product} } } */
