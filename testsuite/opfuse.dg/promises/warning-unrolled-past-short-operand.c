/* Adds a number of up to four limbs to one of six; a test of the length guards each read.
   There must be no new warning.  */
/* { dg-do compile } */
/* { dg-additional-options "-Wall" } */

typedef unsigned long u64;
struct small { int length; u64 limb[4]; int sign; };

void
add_small (u64 *r, const struct small *a, const u64 *b)
{
  u64 carry = 0;
  for (int i = 0; i < 6; i++)
    {
      u64 x = i < a->length ? a->limb[i] : 0;
      unsigned __int128 t = (unsigned __int128) x + b[i] + carry;
      r[i] = t;
      carry = t >> 64;
    }
}
