/* Widening multiplications that GCC does at full width or lane by lane.  */

#if BITS < 32
#define LARGEST ((WE)((1 << (BITS - SIGNED)) - 3))
CASE (W, SU "mull" TWO " !mul", WIDEN (HALF (b)) * LARGEST)
CASE (W, "!" SU "mull" TWO, WIDEN (HALF (b)) * (WE)(LARGEST + 6))
CASE (W, "smlal2?|.mlsl2? !mla", wa + WIDEN (HALF (b)) * (WE)-77)
CASE (W, "!.ml.l2?", wa + WIDEN (HALF (b)) * (WE)(-LARGEST - 10))
#if QUAD
LOOP ("smlal|umlsl|smlsl", wa[i] -= (WE)b[i] * 77)
#endif
#endif

#if BITS == 32
CASE (W, SU "mull" TWO " !fmov !mul", WIDEN (HALF (b)) * WIDEN (HALF (c)))
CASE (W, SU "mlal" TWO " !fmov", wa + __builtin_convertvector (HALF (b), W) * __builtin_convertvector (HALF (c), W))
#if !QUAD
CASE (W, "ins", (W){ (WE)b[0] * c[1], (WE)b[1] * c[0] })
LOOP (SU "mlal !ins", if (i % 2 == 0) {
  W x = __builtin_convertvector (*(const T *)(b + i), W);
  *(W *)(wa + i) += x * __builtin_convertvector (*(const T *)(c + i), W);
})
#endif
#endif
