/* MUL, MLA and MLS.  */

#if BITS < 64
CASE (T, "mla", a + b * c)
CASE (T, "mls", a - b * c)
CASE (T, "mla !mul !add", (b * c + OTHER * OTHER) + a)
CASE (T, "mls !mul !add", a - (b * c + OTHER * OTHER))
#if QUAD
LOOP ("mla", a[i] += b[i] * c[i])
#endif
#endif

#if BITS == 16 || BITS == 32
CASE (T, "mla[] !dup", V (mla, ) (a, LANE (q), b))
CASE (T, "mls[] !dup", a - b * d[1])
CASE (T, "mul[] !dup", (b * D_LANE (d)) ^ (c * D_LANE (d)))
CASE (T, "mla[] !dup", V (mla, ) (V (mla, ) (a, b, LANE (q)) ^ c, c, LANE (q)))
CASE (T, "mls[] !dup", V (mls, ) (V (mls, ) (a, b, LANE (q)) ^ c, c, LANE (q)))
#endif
