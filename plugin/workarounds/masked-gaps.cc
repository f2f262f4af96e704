/* Keeping an SVE loop from running with no iteration.

     for (unsigned i = 1; i != n; i++)
       *q++ = p[2 * (size_t) i];

   The last vector would load past p's last element, so GCC leaves one iteration
   to scalar code.  Where the loop also has a test for overlap, it does not make
   sure that another remains, and a count of zero then becomes 2^32.  An earlier
   rewrite may be what lets it vectorize the loop.  So a rewritten function that
   loads by such strides is vectorized with a least count of one vector.  */

#include "plugin/floating-point.h"
#include "plugin/gcc-bugs.h"
#include "plugin/workarounds/workarounds.h"

namespace
{

bool is_bound_raised;

bool
has_masked_loops_p ()
{
#if OPFUSE_AARCH64
  return TARGET_SVE;
#else
  return false;
#endif
}

bool
loads_with_gaps_p (gimple *stmt)
{
  if (!gimple_assign_load_p (stmt))
    return false;
  tree ref = gimple_assign_rhs1 (stmt);
  innermost_loop_behavior address;
  return dr_analyze_innermost (&address, ref, gimple_bb (stmt)->loop_father,
                               stmt)
         && TREE_CODE (address.step) == INTEGER_CST
         && wi::gts_p (wi::abs (wi::to_widest (address.step)),
                       int_size_in_bytes (TREE_TYPE (ref)));
}

bool
has_loop_with_gaps_p ()
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    if (loop_outer (bb->loop_father))
      for (auto it = gsi_start_bb (bb); !gsi_end_p (it); gsi_next (&it))
        if (loads_with_gaps_p (gsi_stmt (it)))
          return true;
  return false;
}

} // namespace

void
raise_vector_bound ()
{
  if (GCC_BUG_MASKED_GAPS && has_masked_loops_p ()
      && param_min_vect_loop_bound == 0 && may_change_early_p (cfun)
      && has_loop_with_gaps_p ())
    {
      param_min_vect_loop_bound = 1;
      is_bound_raised = true;
    }
}

void
restore_vector_bound ()
{
  if (std::exchange (is_bound_raised, false))
    param_min_vect_loop_bound = 0;
}
