/* A rewritten access stays in its address space.  */
/* { dg-do compile { target x86_64-*-* } } */

extern __seg_gs int table[64];

int
indexed (int i)
{
  return table[i + 1] * table[i + 5] * table[i + 9];
}

unsigned
merged (const __seg_gs unsigned char *p, unsigned i)
{
  return p[4 * i] | p[4 * i + 1] << 8;
}

/* { dg-final { functions-shrink {indexed merged} } } */
/* { dg-final { scan-function-times indexed {%gs:} 3 } } */
/* { dg-final { scan-function merged {%gs:} } } */
/* { dg-final { scan-function-not merged {movz[bw]l\t\d*\(} } } */
