/* SLI and SRI.  */

CASE (T, "sli", (a & 7) | (b << 3))
CASE (T, "sli", (b << (BITS - 1)) + (a & (E)~HIGH_BITS (1)))
CASE (T, "!sli", (a & 15) | (b << 3))
CASE (T, "!sli", (a & 3) | (b << 3))

#if SIGNED
CASE (T, "!sri", (a & HIGH_BITS (3)) | (b >> 3))
CASE (T, "!sri", (b << 3) | (c >> (BITS - 3)))
#else
CASE (T, "sri", (a & HIGH_BITS (3)) | (b >> 3))
CASE (T, "sri", (b << 3) | (c >> (BITS - 3)))
CASE (T, "sri", (b << 4) ^ (c >> (BITS - 3)))
CASE (T, "!sri", (a & HIGH_BITS (4)) | (b >> 3))
CASE (T, "!sri", (b << 2) | (c >> (BITS - 3)))
#if BITS < 64 || QUAD
CASE (T, "sri|usra", (b << 3) | (b >> (BITS - 3)))
#endif
#endif

#if BITS < 64
CASE (W, SU "shll" TWO " !shl", WIDEN (HALF (b)) << 3)
CASE (W, "shll" TWO " !shl", WIDEN (HALF (b)) << BITS)
CASE (W, "shl", WIDEN (HALF (b)) << (BITS + 1))
#endif
