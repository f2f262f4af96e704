/* FMLA, FMLS and FMUL: vector, by element, and scalar by element.  */

#define FMLA_LANE "fmla[] !dup !fneg"
#define FMLS_LANE "fmls[] !dup !fneg"

#if BITS < 64 || QUAD
CASE (T, "fmla", a + b * c)
CASE (T, "fmls !fneg", V (fma, ) (a, b, -c))
CASE (T, FMLA_LANE, V (fma, ) (a, b, LANE (q)))
CASE (T, FMLA_LANE, V (fma, ) (a, D_LANE (d), b))
CASE (T, FMLA_LANE, V (fms, ) (a, LANE (-q), b))
CASE (T, FMLS_LANE, V (fms, ) (a, LANE (q), b))
CASE (T, FMLS_LANE, V (fma, ) (a, b, -D_LANE (d)))
CASE (T, FMLS_LANE, V (fma, ) (a, b, LANE (-q)))
CASE (T, FMLS_LANE, V (fma, n_) (a, b, -q[0]))
CASE (T, FMLS_LANE, a - b * q[1])
DEFINE (NEW_NAME, FMLS_LANE, sizeof (T), T, (T a, T b, E s),
        return V (fms, ) (a, V (dup, n_) (s), b))

/* Shared broadcasts.  */
CASE (T, FMLA_LANE, V (fma, ) (V (fma, ) (a, b, LANE (q)), c, LANE (q)))
CASE (T, "fmul[] !dup", V (max, ) (b * LANE (q), c * LANE (q)))
DEFINE (NEW_NAME, FMLA_LANE, sizeof (T), T, (T a, T b, T c, E s),
        return V (fma, n_) (V (fma, n_) (a, b, s), c, s))

/* A product minus the accumulator is not FMLS.  */
CASE (T, "fneg", V (fma, ) (-a, b, LANE (q)))
#endif

#if QUAD && BITS > 16
/* Lanes of a loaded vector, which GCC loads one by one.  */
LOOP ("fmla[] !ld1r !dup", if (i % LANES == 0) {
  T x = V (ld1, ) (a + i), y = V (ld1, ) (b + i);
  x = V (fma, n_) (x, y, c[i + 1]);
  V (st1, ) (a + i, V (fma, n_) (x, x, c[i]));
})
#endif

#undef SCALAR_FMA
#if BITS == 16
#define SCALAR_FMA(a, b, c) __builtin_fmaf16 (a, b, c)
#elif BITS == 32
#define SCALAR_FMA(a, b, c) __builtin_fmaf (a, b, c)
#else
#define SCALAR_FMA(a, b, c) __builtin_fma (a, b, c)
#endif

#if BITS < 64 || QUAD
CASE (E, FMLA_LANE, SCALAR_FMA (b[0], c[1], a[0]))
CASE (E, FMLS_LANE, SCALAR_FMA (-b[0], c[1], a[0]))
CASE (E, FMLS_LANE, SCALAR_FMA (-c[LANES - 1], b[0], a[0]))
CASE (E, "fmsub", SCALAR_FMA (b[0], -c[0], a[0]))
#if BITS == 16
CASE (E, "fmul[] !dup", (_Float16)b[0] * (_Float16)c[1])
#else
CASE (E, "fmul[] !dup", b[0] * c[1])
#endif
#endif
