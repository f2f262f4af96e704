/* Products in their usual shapes.  */

INLINE void
schoolbook (u64 *r, int n, const u64 *a, int na, const u64 *b, int nb)
{
  u64 t[20] = { 0 };
  EACH (i, 0, nb)
    {
      u64 carry = 0;
      EACH (j, 0, na)
        t[i + j] = mac (t[i + j], a[j], b[i], &carry);
      t[i + na] = carry;
    }
  EACH (i, 0, n)
    r[i] = t[i];
}

INLINE void
comba (u64 *r, const u64 *a, const u64 *b, int n)
{
  u64 c0 = 0, c1 = 0;
  EACH (k, 0, 2 * n)
    {
      u32 c2 = 0;
      EACH (i, 0, n)
        if (k - i >= 0 && k - i < n)
          {
            u128 p = (u128)a[i] * b[k - i];
            u64 low = p, high = p >> 64;
            c0 += low;
            high += c0 < low;
            c1 += high;
            c2 += c1 < high;
          }
      r[k] = c0;
      c0 = c1;
      c1 = c2;
    }
}

/* T has N + 1 limbs and is below twice P.  */
INLINE void
reduce_once (u64 *r, const u64 *t, const u64 *p, int n)
{
  u64 d[9], borrow = 0;
  EACH (i, 0, n + 1)
    {
      u128 w = (u128)t[i] - (i < n ? p[i] : 0) - borrow;
      d[i] = w;
      borrow = (u64)(w >> 64) & 1;
    }
  EACH (i, 0, n)
    r[i] = (t[i] & -borrow) | (d[i] & ~-borrow);
}

INLINE void
montgomery (u64 *r, const u64 *a, const u64 *b, const u64 *p, u64 inverse, int n)
{
  u64 t[10] = { 0 };
  EACH (i, 0, n)
    {
      u64 carry = 0;
      EACH (j, 0, n)
        t[j] = mac (t[j], a[j], b[i], &carry);
      u128 top = (u128)t[n] + carry;
      u64 m = t[0] * inverse;
      carry = 0;
      mac (t[0], m, p[0], &carry);
      EACH (j, 1, n)
        t[j - 1] = mac (t[j], m, p[j], &carry);
      put_wide (t + n - 1, top + carry);
    }
  reduce_once (r, t, p, n);
}

static const u64 p256[4] = { -1UL, 0xffffffff, 0, 0xffffffff00000001 };
