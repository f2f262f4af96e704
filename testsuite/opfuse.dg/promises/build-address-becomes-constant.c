/* A limb loop of unknown length mixes in the address of a field.  From the third iteration on,
   that address is a constant.  The function must pass GCC's own consistency checks.  */
/* { dg-do compile } */

typedef unsigned long u64;
struct node { long key; u64 data[4]; };
struct { int count; struct node last; } list;

u64
mix (u64 *r, const u64 *a, u64 factor, long n, struct node *node, struct node *next)
{
  u64 carry = 0;
  for (long i = 0; i < n; i++)
    {
      u64 *field = &node->data[2];
      unsigned __int128 t = (unsigned __int128) (a[i] ^ (u64) field) * factor + carry;
      r[i] = t;
      carry = t >> 64;
      node = next;
      next = &list.last;
    }
  return carry;
}
