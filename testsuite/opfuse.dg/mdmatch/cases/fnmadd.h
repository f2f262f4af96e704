/* Scalar FMSUB, FNMADD, FNMSUB and FNMUL.  */

#undef FMA
#undef REAL
#if BITS == 16
#define FMA __builtin_fmaf16
#define REAL _Float16
#elif BITS == 32
#define FMA __builtin_fmaf
#define REAL float
#else
#define FMA __builtin_fma
#define REAL double
#endif

#define SCALAR(words, ...)                                                     \
  DEFINE (NEW_NAME, words, sizeof (REAL), REAL, (REAL a, REAL b, REAL c),      \
          return __VA_ARGS__)

#if !QUAD
SCALAR ("fmsub !fneg", FMA (-b, c, a))
SCALAR ("fmsub !fneg", FMA (b, -c, a))
SCALAR ("fnmsub !fneg", FMA (b, c, -a))
SCALAR ("fnmsub !fneg", FMA (-b, -c, -a))
SCALAR ("fnmadd !fneg", FMA (-b, c, -a))
SCALAR ("fnmadd !fneg", FMA (b, -c, -a))
SCALAR ("fnmul !fneg", -(b * c))

#if !__ROUNDING_MATH__
SCALAR ("fnmul !fneg", -b * c)
SCALAR ("fnmsub !fneg", b * c - a)
#else
SCALAR ("!fnmul", -b * c)
#endif

#if __NO_SIGNED_ZEROS__ && !__ROUNDING_MATH__
SCALAR ("fnmadd !fneg", -FMA (b, c, a))
SCALAR ("fnmsub !fneg", -FMA (-b, c, a))
SCALAR ("fmsub !fneg", -FMA (b, c, -a))
SCALAR ("fmadd !fneg", -FMA (-b, c, -a))
#elif BITS == 16
/* GCC itself folds these in the wider types, although that is not exact.  */
SCALAR ("fneg", -FMA (b, c, a))
SCALAR ("fneg", -FMA (-b, c, a))
SCALAR ("fneg", -FMA (b, c, -a))
SCALAR ("fneg", -FMA (-b, c, -a))
#endif
#endif
