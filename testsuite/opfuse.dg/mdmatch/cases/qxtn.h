/* Saturating narrows from clamps.  */

#define AT_MOST(x, k) VW (min, ) (x, (W){} + (WE)(k))
#define AT_LEAST(x, k) VW (max, ) (x, (W){} + (WE)(k))
#define CLAMP(x, low, high) ((x) < (low) ? (low) : (x) > (high) ? (high) : (x))
#define TOP ((1 << BITS) - 1)

#if BITS < 32 && !QUAD
#if SIGNED
CASE (T, "sqxtn", NARROW (AT_MOST (AT_LEAST (wb, ~(TOP / 2)), TOP / 2)))
CASE (T, "sqxtn", NARROW (AT_LEAST (AT_MOST (wb, TOP / 2), ~(TOP / 2))))
CASE (T, "sqxtun", NARROW (AT_MOST (AT_LEAST (wb, 0), TOP)))
CASE (T, "sqxtun", NARROW (AT_LEAST (AT_MOST (wb, TOP), 0)))
CASE (T, "sqshrun", NARROW (AT_LEAST (AT_MOST (wb >> 2, TOP), 0)))
CASE (T, "!sqxtu?n", NARROW (AT_MOST (AT_LEAST (wb, -(TOP / 2)), TOP / 2)))
CASE (T, "!sqxtu?n", NARROW (AT_MOST (AT_LEAST (wb, ~(TOP / 2)), TOP)))
CASE (T, "!sqxtu?n", NARROW (AT_MOST (AT_LEAST (wb, 0), TOP - 1)))
CASE (T, "!.qxtu?n", NARROW (AT_MOST (wb, TOP)))
#else
CASE (T, "uqxtn", NARROW (AT_MOST (wb, TOP)))
CASE (T, "!uqxtn", NARROW (AT_MOST (wb, TOP - 1)))
#endif
#endif

#if BITS < 32 && QUAD && SIGNED
LOOP ("sqxtn sqxtn2", a[i] = CLAMP (wb[i], ~(TOP / 2), TOP / 2))
LOOP ("sqxtun sqxtun2", a[i] = CLAMP (wb[i], 0, TOP))
#endif

/* Words to bytes.  */
#if BITS == 16 && QUAD && SIGNED
#define TO_BYTES(x, y) vmovn_s16 (vcombine_s16 (NARROW (x), NARROW (y)))
#define BYTE_CLAMP(x, low, high) AT_MOST (AT_LEAST (x, low), high)
CASE (int8x8_t, "sqxtn2 !smin", TO_BYTES (BYTE_CLAMP (wb, -128, 127), BYTE_CLAMP (wc, -128, 127)))
CASE (int8x8_t, "smin", TO_BYTES (BYTE_CLAMP (wb, -1, 254), BYTE_CLAMP (wc, -1, 254)))
CASE (int8x8_t, "smin", TO_BYTES (BYTE_CLAMP (wb, 0, 127), BYTE_CLAMP (wc, 0, 127)))
LOOP ("sqxtun2 !smin", ((uint8_t *)a)[i] = CLAMP (wb[i], 0, 255))
#endif
