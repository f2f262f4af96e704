/* SDOT and UDOT by element.  */

#undef BYTES
#if BITS == 32
#if QUAD
#define BYTES(x) ((JOIN (BASE, 8x16_t, , , , ))(x))
#else
#define BYTES(x) ((JOIN (BASE, 8x8_t, , , , ))(x))
#endif
CASE (T, SU "dot[] !dup", V (dot, ) (a, BYTES (b), BYTES (LANE (q))))
CASE (T, SU "dot[] !dup", V (dot, ) (a, BYTES (D_LANE (d)), BYTES (b)))
#endif

/* A broadcast of 16 bits is not one of a word.  */
#if BITS == 16 && QUAD
#define BYTES(x) ((JOIN (BASE, 8x16_t, , , , ))(x))
CASE (W, "!.dot[]", VW (dot, ) (wa, BYTES (b), BYTES (LANE (q))))
#endif
