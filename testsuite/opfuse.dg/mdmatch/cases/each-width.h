/* Includes FAMILIES for all vectors of S.  */

#if !FLOATING
#define BITS 8
#include "each-size.h"
#endif
#define BITS 16
#include "each-size.h"
#define BITS 32
#include "each-size.h"
#define BITS 64
#include "each-size.h"
#undef S
#undef BASE
#undef SIGNED
