/* Includes FAMILIES for the vectors of S whose lane width is a bit of WIDTHS.  */

#ifndef WIDTHS
#define WIDTHS (8 | 16 | 32 | 64)
#endif

#if WIDTHS & 8 && !FLOATING
#define BITS 8
#include "each-size.h"
#endif
#if WIDTHS & 16
#define BITS 16
#include "each-size.h"
#endif
#if WIDTHS & 32
#define BITS 32
#include "each-size.h"
#endif
#if WIDTHS & 64
#define BITS 64
#include "each-size.h"
#endif
#undef S
#undef BASE
#undef SIGNED
