/* SMULL, SMLAL, SMLSL and their unsigned, upper-half and by-element forms.  */

#define MULL(x, y) VD (mull, ) (HALF (x), HALF (y))
#define ELEMENT VD (dup, laneq_) (q, Q_LANES - 1)

#if BITS < 64
CASE (W, SU "mlal" TWO, wa + MULL (b, c))
CASE (W, SU "mlsl" TWO, wa - MULL (b, c))
CASE (W, SU "mlal" TWO " !add", (MULL (b, c) + MULL (a, a)) + wa)
CASE (W, SU "mlsl" TWO " !add", wa - (MULL (b, c) + MULL (a, a)))
#if QUAD
LOOP (SU "mlal " SU "mlal2", wa[i] += (WE)b[i] * c[i])
#endif
#endif

#if BITS == 16 || BITS == 32
CASE (W, SU "mull" TWO "[] !dup", VD (mull, ) (ELEMENT, HALF (b)) ^ VD (mull, ) (ELEMENT, HALF (c)))
CASE (W, SU "mlal" TWO "[] !dup", VD (mlal, ) (wa, ELEMENT, HALF (b)))
CASE (W, SU "mlsl" TWO "[] !dup", VD (mlsl, ) (wa, ELEMENT, HALF (b)))
CASE (W, SU "mlal" TWO "[] !dup", VD (mlal, ) (wa, VD (dup, lane_) (d, 1), HALF (b)))
#endif
