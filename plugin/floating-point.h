/* Where a change could alter the bits or the exceptions of floating-point
   arithmetic.  floating-point.cc has the argument.  */

#ifndef OPFUSE_FLOATING_POINT_H
#define OPFUSE_FLOATING_POINT_H

#include "plugin/gcc-api.h"

/* Whether FN, the current function, may change before inlining.  */
bool may_change_before_inlining_p (function *fn);

/* Whether it may change after inlining, but ahead of GCC's last optimizations
   of GIMPLE.  */
bool may_change_early_p (function *fn);

/* Whether it may change in GIMPLE at all.  */
bool may_change_late_p (function *fn);

/* Whether FN has arithmetic whose exceptions count.  */
bool raises_exceptions_p (function *fn);

/* Whether a stage after inlining may make VARIABLE addressable.  */
bool may_take_address_p (tree variable);

#endif
