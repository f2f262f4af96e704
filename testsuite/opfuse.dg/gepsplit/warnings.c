/* Warnings about the accesses stay.  */
/* { dg-do compile } */
/* { dg-additional-options "-Wall -fplugin-arg-opfuse-dump=gepsplit" } */

int table[16]; /* { dg-warning "while referencing" } */
unsigned char bytes[16]; /* { dg-warning "while referencing" } */

int
bounds (int i)
{
  if (i < 12 || i > 13)
    return 0;
  return table[i + 1] * table[i + 2] * table[i - 3]
         * table[i + 4]; /* { dg-warning "above array bounds" } */
}

unsigned
merged (int i)
{
  if (i < 13)
    return 0;
  return bytes[i] | bytes[i + 1] << 8 | bytes[i + 2] << 16
         | (unsigned) bytes[i + 3] << 24; /* { dg-warning "above array bounds" } */
}

/* { dg-final { scan-dump gepsplit {optimized: gepsplit} } } */
/* { dg-warning "In function" "context lines" { target *-*-* } 0 } */
