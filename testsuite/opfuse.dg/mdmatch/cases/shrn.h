/* Narrowing shifts.  */

#define HALF_OF(n) ((WE)1 << ((n) - 1))
#define WIDE_RSHR(n) VW (rshr, n_) (wb, n)

#if BITS < 64 && !QUAD
CASE (T, "rshrn", NARROW ((wb + 4) >> 3))
CASE (T, "rshrn", NARROW ((wb + HALF_OF (BITS - 1) + wc) >> (BITS - 1)))
CASE (T, "!rshrn", NARROW ((wb + 2) >> 3))
CASE (T, "!rshrn", NARROW ((wb + HALF_OF (BITS + 1)) >> (BITS + 1)))
CASE (T, "rshrn", NARROW (WIDE_RSHR (3)))
CASE (T, "rshrn|raddhn", NARROW (WIDE_RSHR (BITS)))
CASE (T, "!rshrn", NARROW (WIDE_RSHR (BITS + 1)))

CASE (T, "addhn", NARROW ((wb + wc) >> BITS))
CASE (T, "subhn", VWD (shrn, n_) (wb - wc, BITS))
CASE (T, "raddhn", NARROW ((wb + wc + HALF_OF (BITS)) >> BITS))
CASE (T, "rsubhn", NARROW ((wb - wc + HALF_OF (BITS)) >> BITS))
CASE (T, "!addhn", NARROW ((wb + wc) >> (BITS - 1)))
#if !SIGNED /* GCC 14 and 15 miscompile the signed form by themselves.  */
CASE (T, "!raddhn", NARROW ((wb + wc + HALF_OF (BITS - 1)) >> BITS))
#endif

CASE (T, SU "qshrn", VWD (qmovn, ) (wb >> BITS))
CASE (T, SU "qrshrn", VWD (qmovn, ) (WIDE_RSHR (3)))
CASE (T, SU "qrshrn", VWD (qmovn, ) (WIDE_RSHR (BITS)))
CASE (T, "!.qrshrn", VWD (qmovn, ) (WIDE_RSHR (BITS + 1)))
CASE (T, "!.qrshrn", VWD (qmovn, ) ((wb + 4) >> 3))
CASE (Q, SU "qrshrn2", VD (combine, ) (a, VWD (qmovn, ) (WIDE_RSHR (3))))
#if SIGNED
CASE (UT, "sqshrun", VWD (qmovun, ) (wb >> 3))
CASE (UT, "sqrshrun", VWD (qmovun, ) (WIDE_RSHR (3)))
CASE (UT, "!sqrshrun", VWD (qmovun, ) (WIDE_RSHR (BITS + 1)))
CASE (UT, "!sqshrun", VWD (qmovun, ) ((W)((UW)wb >> 3)))
#endif
#endif

#if BITS < 64 && QUAD
LOOP ("rshrn rshrn2", a[i] = (wb[i] + 8) >> 4)
#endif
