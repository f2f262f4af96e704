/* An inline limb routine in a named section, called with a constant and with a variable count.
   It must compile.  */
/* { dg-do compile { target c++ } } */

typedef unsigned long u64;

__attribute__ ((section (".text.fast"), noinline)) inline u64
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

u64 add_256 (u64 *r, const u64 *a, const u64 *b) { return add_n (r, a, b, 4); }
u64 add_any (u64 *r, const u64 *a, const u64 *b, int n) { return add_n (r, a, b, n); }
