/* What the user has said about unrolling.  */

#ifndef OPFUSE_UNROLLING_H
#define OPFUSE_UNROLLING_H

#include "plugin/gcc-api.h"

inline bool
may_unroll_p ()
{
  return optimize >= 2
         && !(global_options_set.x_flag_unroll_loops && !flag_unroll_loops);
}

/* Whether GCC may unroll LOOP in RTL.  It then drops the operations of one
   iteration whose results the next overwrites, and their exceptions.  */
inline bool
unrolled_later_p (const class loop *loop)
{
  return loop_outer (loop)
         && (loop->unroll ? loop->unroll > 1 : flag_unroll_loops);
}

#endif
