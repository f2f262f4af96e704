/* Stores that are merged into one must not be too wide for an object that GCC can see.  */
/* { dg-do compile } */
/* { dg-additional-options "-Wall" } */

/* Callers pass wide = 0 for the small table.  */
unsigned char tag[8];
#define R4(M,k) M(k) M(k+1) M(k+2) M(k+3)
#define X(k) d[(i << 4 | (k)) - first] = s[k] ^ 0x5c;
static inline void put (unsigned char *restrict d, unsigned i, long first, const unsigned char *restrict s, int wide)
{
  if (wide) { R4(X,0) R4(X,4) R4(X,8) R4(X,12) } else d[i] = s[0];
}
void f (unsigned i, long first, const unsigned char *restrict s, int wide) { put (tag, i, first, s, wide); }
