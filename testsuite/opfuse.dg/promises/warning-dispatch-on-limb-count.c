/* A dispatch on the limb count, used with four-limb numbers; the arm for six never runs.
   There must be no new warning.  */
/* { dg-do compile } */
/* { dg-additional-options "-Wall" } */

typedef unsigned long u64;

u64
add_n (u64 *r, const u64 *a, const u64 *b, int n)
{
  u64 carry = 0;
  for (int i = 0; i < n; i++)
    {
      unsigned __int128 t = (unsigned __int128) a[i] + b[i] + carry;
      r[i] = t;
      carry = t >> 64;
    }
  return carry;
}

static inline u64
add (u64 *r, const u64 *a, const u64 *b, int n)
{
  if (n == 4)
    return add_n (r, a, b, 4);
  if (n == 6)
    return add_n (r, a, b, 6);
  return add_n (r, a, b, n);
}

u64 x[4], y[4], sum[4];

u64
add_globals (int n)
{
  return add (sum, x, y, n);
}
