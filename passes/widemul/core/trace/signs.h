/* Signs of limb arithmetic that show without running a routine.  */

#ifndef WIDEMUL_SIGNS_H
#define WIDEMUL_SIGNS_H

#include "passes/widemul/core/trace/routine.h"

#ifdef __cplusplus
extern "C"
{
#endif

  /* Whether an innermost loop seems to add limbs with carries.  */
  bool wm_is_limb_loop (const struct wm_routine *, int header);

  /* Sets BARREN for each block to whether a trace from there would meet nothing
     that could be a carry, or work on digits.  */
  void wm_find_barren_blocks (const struct wm_routine *, bool *barren);

#ifdef __cplusplus
}
#endif

#endif
