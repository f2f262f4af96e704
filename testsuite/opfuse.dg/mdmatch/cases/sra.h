/* Right shifts that round or accumulate.  */

#define RSHR(x, n) V (rshr, n_) (x, n)
#define RSHL(x, n) V (rshl, ) (x, (ST){} + n)

CASE (T, SU "sra !fmov", a + (b >> 3))
CASE (T, SU "sra !add", (T)(((ST)(b >> 3) + (ST)(c >> (BITS - 1))) + (ST)a))
CASE (T, SU "rsra !fmov", a + RSHR (b, 3))
CASE (T, SU "rsra !add", (RSHR (b, 1) + RSHR (c, BITS)) + a)
CASE (T, SU "rsra", a + RSHL (b, -3))
CASE (T, SU "rshr", RSHL (b, -BITS))
CASE (T, "!.rshr", RSHL (b, -BITS - 1))
CASE (T, "!.rshr", RSHL (b, 1))
CASE (T, "!.rsra", V (qadd, ) (a, RSHR (b, 3)))

CASE (T, SU "rshr", (b >> 3) + ((b >> 2) & 1))
CASE (T, SU "rsra", (a + (b >> 3)) + (T)(((UT)b >> 2) & 1))
CASE (T, SU "rshr", (b >> 1) + (b & 1))
CASE (T, "!.rshr", (b >> 3) + ((b >> 1) & 1))
CASE (T, "!.rshr", (b >> 3) + ((c >> 2) & 1))
CASE (T, "!.rshr", (b >> 3) + ((b >> 2) & 3))

#if BITS < 64 || QUAD
/* The sum is exact only where an operand is known to be small.  */
CASE (T, SU "rshr", ((b & 0x7b) + 4) >> 3)
CASE (T, "!.rshr", ((b & 0x7b) + 2) >> 3)
CASE (T, "!.rshr", (b + 4) >> 3)
CASE (T, "!.rshr", ((b & (E)~(HIGH_BITS (1) * SIGNED + 3)) + 4) >> 3)
#endif

#if BITS < 64 && !QUAD
CASE (T, "!.rsra", a + NARROW ((WIDEN (b) + 2) >> 3))
CASE (T, "!.rsra", a + NARROW ((WIDEN (b) + ((WE)1 << BITS)) >> (BITS + 1)))
CASE (W, SU "rsra", wa + ((VD (mull, ) (b, c) + 32) >> 6))
CASE (W, "!.rsra", wa + ((VD (mull, ) (b, c) * 2 + 32) >> 6))
#endif

#if BITS < 64 && QUAD
LOOP (SU "sra", a[i] += b[i] >> 3)
LOOP (SU "rshr", a[i] = ((WE)b[i] + 8) >> 4)
LOOP (SU "rsra", a[i] += ((WE)b[i] + (1ll << (BITS - 2))) >> (BITS - 1))
LOOP ("!.rshr", a[i] = ((WE)b[i] + 7) >> 4)
#endif
