/* Lifting: the meaning of each statement in limbs and columns.  */

#ifndef WIDEMUL_LIFT_H
#define WIDEMUL_LIFT_H

#include "passes/widemul/core/lift/operands.h"

/* Sets the result of STATEMENT.  Returns false if the statement has no
   meaning in columns; its result is then made of inputs.  */
bool wm_lift (struct wm_lifter *, int statement);

#endif
