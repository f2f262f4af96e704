/* Comparisons and short sums whose plans are no shorter than GCC's code, though
   they have fewer steps than the source has statements.  */
typedef unsigned long u64;

#define LESS(i, rest) ((a[i] < b[i]) | ((a[i] == b[i]) & (rest)))
#define MORE(i, rest) ((a[i] > b[i]) | ((a[i] == b[i]) & (rest)))

int
from_the_top (const u64 *a, const u64 *b)
{
  u64 less = a[0] < b[0], equal = a[0] == b[0];
  less |= equal & (a[1] < b[1]);
  equal &= a[1] == b[1];
  less |= equal & (a[2] < b[2]);
  return less;
}

int nested (const u64 *a, const u64 *b) { return -MORE (2, MORE (1, a[0] > b[0])); }
_Bool nested_four (const u64 *a, const u64 *b) { return LESS (3, LESS (2, LESS (1, a[0] <= b[0]))); }

#define STEP(i, y)                                                             \
  x = r[i], r[i] = sum = x + (y) + carry, carry = (sum < x) | ((sum == x) & carry)

u64
add_constant (u64 *r)
{
  u64 x, sum;
  int carry = 0;
  STEP (0, 19), STEP (1, 0xa248f148bd01efb0);
  return -(u64)carry;
}

void
accumulate (u64 *r, const u64 *a, const u64 *b)
{
  u64 x, sum, carry = 0, top;
  STEP (0, a[0]), STEP (1, a[1]);
  top = carry, carry = 0;
  STEP (0, b[0]), STEP (1, b[1]);
  r[2] = top + carry;
}

/* These gain.  */
int one_chain (const u64 *a, const u64 *b) { return -LESS (2, LESS (1, a[0] < b[0])); }

u64
three_limbs (u64 *r, const u64 *a)
{
  unsigned __int128 t;
  r[0] = t = (unsigned __int128)r[0] + a[0];
  r[1] = t = (t >> 64) + r[1] + a[1];
  r[2] = t = (t >> 64) + r[2] + a[2];
  return t >> 64;
}
