/* The scalar floating-point cases under -frounding-math.  */

#include "no-signed-zeros.c"
