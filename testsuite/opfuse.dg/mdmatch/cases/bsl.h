/* Bitwise selection.  */

#define SELECTS "bsl|bit|bif !and !orr"

CASE (T, SELECTS, (a & b) | (~a & c))
CASE (T, SELECTS, (a & b) + (~a & c))
CASE (T, SELECTS, OTHER + (c & ~a) + (b & a))
CASE (T, SELECTS, (a | c) & (~a | b))
CASE (T, SELECTS, (b & 0x55) | (c & (E)~0x55))
CASE (T, "!bsl|bit|bif", (b & 0x55) | (c & (E)~0x54))
CASE (T, "!bsl|bit|bif", (a & b) | (~OTHER & c))
CASE (T, "!bsl|bit|bif", (a & b) - (~a & c))

#if QUAD
CASE (T, SELECTS, (b & (T){ -1, 3 }) ^ (c & ~(T){ -1, 3 }))
LOOP (SELECTS, a[i] = (b[i] & c[i]) | (~c[i] & a[i]))
LOOP (SELECTS, a[i] = (b[i] & 0x55) | (c[i] & ~0x55))
#endif
