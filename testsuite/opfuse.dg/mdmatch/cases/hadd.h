/* Halving additions.  */

#if BITS < 64
CASE (T, SU "hadd", (b & c) + ((b ^ c) >> 1))
CASE (T, SU "rhadd", (b | c) - ((c ^ b) >> 1))
CASE (T, "!.r?hadd", (b & c) + ((b ^ a) >> 1))
CASE (T, "!.r?hadd", (b | c) + ((b ^ c) >> 1))
CASE (T, "!.r?hadd", (b & c) + ((b ^ c) >> 2))
CASE (T, "!.r?hadd", (b + c) >> 1)

#if QUAD
LOOP (SU "hadd", a[i] = ((WE)b[i] + c[i]) >> 1)
#else
CASE (T, SU "hadd", VWD (shrn, n_) (VD (addl, ) (b, c), 1))
CASE (T, SU "hsub", NARROW (VD (subl, ) (b, c) >> 1))
CASE (T, SU "rhadd", NARROW ((WIDEN (b) + 1 + WIDEN (c)) >> 1))
CASE (T, SU "rhadd", VWD (rshrn, n_) (VD (addl, ) (b, c), 1))
CASE (T, "!.r?hadd", VWD (rshrn, n_) (VD (addl, ) (b, c), 2))
CASE (T, "!.r?hadd", NARROW ((SIGNED_WIDEN (b) + UNSIGNED_WIDEN (c)) >> 1))
#endif
#endif
