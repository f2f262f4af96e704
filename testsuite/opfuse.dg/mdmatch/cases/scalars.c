/* The scalar floating-point cases, for options that change their rules.  */

#include "cases.h"
#include <arm_neon.h>

#define FAMILIES "fnmadd.h"
#define FLOATING 1
#define LANE_KIND FLOAT_LANES
#define S f
#define BASE float
#include "each-width.h"
