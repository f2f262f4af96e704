/* Copies up to six limbs and adds them; one test of the length guards both the write and the read.
   There must be no new warning.  */
/* { dg-do compile } */
/* { dg-additional-options "-Wall" } */

typedef unsigned long u64;

u64
sum_overflows (const u64 *a, int length)
{
  u64 copy[6], carry = 0;
  for (int i = 0; i < 6; i++)
    if (i < length)
      copy[i] = a[i];
  for (int i = 0; i < 6; i++)
    {
      unsigned __int128 t = (unsigned __int128) (i < length ? copy[i] : 0) + a[i + 8] + carry;
      carry = t >> 64;
    }
  return carry;
}
