/* Signed sums keep their overflow checks under -ftrapv.  */
/* { dg-do compile } */
/* { dg-additional-options "-ftrapv" } */
typedef unsigned long u64;

void
add (u64 *restrict r, const u64 *a, const u64 *b)
{
  u64 carry = 0;
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    {
      unsigned __int128 t = (unsigned __int128)a[i] + b[i] + carry;
      r[i] = t;
      carry = t >> 64;
    }
  r[4] = (long)r[3] + (long)r[2];
}

long
add_and_count (u64 *restrict r, const u64 *a, const u64 *b, long count)
{
  unsigned __int128 t = 0;
  for (int i = 0; i < 8; i++)
    r[i] = t = (t >> 64) + a[i] + b[i];
  return count + (long)r[7];
}

/* { dg-final { scan-function add_and_count {__addvdi3|\t(bvs|jo)\t} } } */
/* { dg-final { scan-function add {\t(adcs|adcq)} } } */
/* { dg-final { scan-function add {__addvdi3|\t(bvs|jo)\t} } } */
