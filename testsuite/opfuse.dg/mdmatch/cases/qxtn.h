/* Saturating narrows from clamps.  */

#define BLEND(mask, x, y) (((W)(mask) & (x)) | (~(W)(mask) & (y)))
#define SPLAT(k) ((W){} + (WE)(k))
#undef AT_MOST
#undef AT_LEAST
#undef UNSIGNED_AT_MOST
#if BITS < 32
#define AT_MOST(x, k) VW (min, ) (x, SPLAT (k))
#define AT_LEAST(x, k) VW (max, ) (x, SPLAT (k))
#define UNSIGNED_AT_MOST(x, k) (W) JOIN (vminq_u, WIDE_BITS, , , , ) ((UW)(x), (UW)SPLAT (k))
#else
#define AT_MOST(x, k) VW (bsl, ) ((UW)((x) > SPLAT (k)), SPLAT (k), x)
#define AT_LEAST(x, k) VW (bsl, ) ((UW)((x) > SPLAT (k)), x, SPLAT (k))
#define UNSIGNED_AT_MOST(x, k) VW (bsl, ) ((UW)((UW)(x) > (UW)SPLAT (k)), SPLAT (k), x)
#endif
#define CLAMP(x, low, high) ((x) < (low) ? (low) : (x) > (high) ? (high) : (x))
#define TOP ((1ll << BITS) - 1)

#if BITS < 64 && !QUAD
#if SIGNED
CASE (T, "sqxtn", NARROW (AT_MOST (AT_LEAST (wb, ~(TOP / 2)), TOP / 2)))
CASE (T, "sqxtn", NARROW (AT_LEAST (AT_MOST (wb, TOP / 2), ~(TOP / 2))))
CASE (T, "sqxtun", NARROW (AT_MOST (AT_LEAST (wb, 0), TOP)))
CASE (T, "sqxtun", NARROW (AT_LEAST (AT_MOST (wb, TOP), 0)))
CASE (T, "sqshrun", NARROW (AT_LEAST (AT_MOST (wb >> 2, TOP), 0)))
CASE (T, "!sqxtu?n", NARROW (AT_MOST (AT_LEAST (wb, -(TOP / 2)), TOP / 2)))
CASE (T, "!sqxtu?n", NARROW (AT_MOST (AT_LEAST (wb, ~(TOP / 2)), TOP)))
CASE (T, "!sqxtu?n", NARROW (AT_MOST (AT_LEAST (wb, 0), TOP - 1)))
CASE (T, "sqxtun", NARROW (UNSIGNED_AT_MOST (AT_LEAST (wb, 0), TOP)))
CASE (T, "!sqxtun", NARROW (UNSIGNED_AT_MOST (AT_LEAST (wb, 0), TOP - 1)))
CASE (T, "!sqr?shrun", NARROW (AT_MOST (AT_LEAST (VW (rshr, n_) (wb, 3), 0), TOP - 1)))
CASE (T, "sqxtun", ({ W x = BLEND (wb > SPLAT (TOP), SPLAT (TOP), wb); NARROW (x & ~(W)(x < 0)); }))
CASE (T, "!sqxtun", ({ W x = BLEND (wb > SPLAT (TOP), SPLAT (TOP), wb); NARROW (x & (W)(x < 0)); }))
CASE (T, "!sqxtun", ({ W x = BLEND (wc > SPLAT (TOP), SPLAT (TOP), wb); NARROW (x & ~(W)(x < 0)); }))

CASE (T, "sqxtun", NARROW (AT_LEAST (BLEND (wb > SPLAT (TOP - 1), SPLAT (TOP), wb), 0)))
CASE (T, "!sqxtun", NARROW (AT_LEAST (BLEND (wb > SPLAT (TOP + 1), SPLAT (TOP), wb), 0)))
CASE (T, "!sqxtun", NARROW (AT_LEAST (BLEND (wb > SPLAT (TOP - 2), SPLAT (TOP), wb), 0)))

/* One bound is enough only where the other cannot be passed.  */
CASE (T, "sqxtn", NARROW (AT_MOST (WIDEN (b) + UNSIGNED_WIDEN (c), TOP / 2)))
CASE (T, "sqxtun", NARROW (AT_MOST (UNSIGNED_WIDEN (b) + UNSIGNED_WIDEN (c), TOP)))
CASE (T, "sqxtun", NARROW (AT_LEAST (UNSIGNED_WIDEN (b) - UNSIGNED_WIDEN (c), 0)))
CASE (T, "!.qxtu?n", NARROW (AT_MOST (WIDEN (b) - UNSIGNED_WIDEN (c), TOP / 2)))
CASE (T, "!.qxtu?n", NARROW (AT_MOST (WIDEN (b) + UNSIGNED_WIDEN (c), TOP)))
CASE (T, "!.qxtu?n", NARROW (AT_LEAST (UNSIGNED_WIDEN (b) - WIDEN (c), 0)))

/* The bound is not the type's.  */
CASE (T, "!.qxtu?n", NARROW (AT_MOST (UNSIGNED_WIDEN (b) + UNSIGNED_WIDEN (c), TOP - 1)))

/* The other bound is passed by just one.  */
CASE (T, "!.qxtu?n", NARROW (AT_MOST (WIDEN (b) + UNSIGNED_WIDEN (c) - 1, TOP / 2)))
CASE (T, "!.qxtu?n", NARROW (AT_MOST (UNSIGNED_WIDEN (b) + UNSIGNED_WIDEN (c) - 1, TOP)))
CASE (T, "!.qxtu?n", NARROW (AT_LEAST (UNSIGNED_WIDEN (b) - UNSIGNED_WIDEN (c) + 1, 0)))
#else
CASE (T, "uqxtn", NARROW (AT_MOST (wb, TOP)))
CASE (T, "!uqxtn", NARROW (AT_MOST (wb, TOP - 1)))
#endif
#endif

#if BITS < 64 && QUAD && SIGNED
LOOP ("sqxtn sqxtn2", a[i] = CLAMP (wb[i], ~(TOP / 2), TOP / 2))
LOOP ("sqshrun !smin", WE x = wb[i] >> 3; a[i] = CLAMP (x, 0, TOP))
LOOP ("sqxtun sqxtun2", a[i] = CLAMP (wb[i], 0, TOP))
#endif

/* Words to bytes.  */
#if BITS == 16 && QUAD && SIGNED
#define TO_BYTES(x, y) vmovn_s16 (vcombine_s16 (NARROW (x), NARROW (y)))
#define BYTE_CLAMP(x, low, high) AT_MOST (AT_LEAST (x, low), high)
CASE (int8x8_t, "sqxtn2 !smin", TO_BYTES (BYTE_CLAMP (wb, -128, 127), BYTE_CLAMP (wc, -128, 127)))
CASE (int8x8_t, "smin", TO_BYTES (BYTE_CLAMP (wb, -1, 254), BYTE_CLAMP (wc, -1, 254)))
CASE (int8x8_t, "smin", TO_BYTES (BYTE_CLAMP (wb, 0, 127), BYTE_CLAMP (wc, 0, 127)))
LOOP ("sqxtun2 !smin", int x = wb[i] >> 20; ((uint8_t *)a)[i] = CLAMP (x, 0, 255))
LOOP ("sqxtun2 !smin", ((uint8_t *)a)[i] = CLAMP (wb[i], 0, 255))
#endif
