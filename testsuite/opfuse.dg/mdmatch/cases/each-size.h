/* Includes FAMILIES for both sizes of vector with lanes of BITS.  */

#undef D_LANES
#undef Q_LANES
#undef WIDE_BITS
#undef WIDE_LANES
#if BITS == 8
#define D_LANES 8
#define Q_LANES 16
#define WIDE_BITS 16
#define WIDE_LANES 8
#elif BITS == 16
#define D_LANES 4
#define Q_LANES 8
#define WIDE_BITS 32
#define WIDE_LANES 4
#elif BITS == 32
#define D_LANES 2
#define Q_LANES 4
#define WIDE_BITS 64
#define WIDE_LANES 2
#else /* Nothing is wider.  */
#define D_LANES 1
#define Q_LANES 2
#define WIDE_BITS 64
#define WIDE_LANES 2
#endif

#define QUAD 0
#define LANES D_LANES
#define Q_SUFFIX
#include FAMILIES
#undef QUAD
#undef LANES
#undef Q_SUFFIX

#define QUAD 1
#define LANES Q_LANES
#define Q_SUFFIX q
#include FAMILIES
#undef QUAD
#undef LANES
#undef Q_SUFFIX
#undef BITS
