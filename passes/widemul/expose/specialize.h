/* Copies of limb routines for constant limb counts.  */

#ifndef WIDEMUL_SPECIALIZE_H
#define WIDEMUL_SPECIALIZE_H

#include "passes/widemul/core/trace/trace.h"
#include "passes/widemul/expose/gimple-routine.h"

/* Takes over ROUTINE, the current function as GCC has optimized it, if its
   callers may want a copy.  */
void record_routine (wm_routine *routine);

/* What was kept of the function that CALL runs, or null.  */
const wm_routine *recorded_routine (gcall *call);

/* Sends calls to the copies that win.  Returns whether there was any.  */
bool call_copies (const gimple_routine &, const wm_target &, wm_budget *);

/* If the current function is a copy, gives it its code and returns true.  */
bool fill_copy ();

#endif
