/* Asking GCC about loops without taking on its beliefs, or changing them.  */

#ifndef OPFUSE_WRAPPING_VIEW_H
#define OPFUSE_WRAPPING_VIEW_H

#include "plugin/gcc-api.h"

/* Asking about a loop can tighten the bounds that GCC has recorded, and so
   change the code of a loop that is left alone.  This puts them back.  */
class loop_bounds_keeper
{
public:
  explicit loop_bounds_keeper (function *);
  ~loop_bounds_keeper ();

private:
  struct bounds
  {
    class loop *loop;
    unsigned has_bound, has_likely_bound, has_estimate;
    decltype (loop->nb_iterations_estimate) bound, likely_bound, estimate;
  };

  function *m_function;
  auto_vec<bounds> m_bounds;
};

/* While this lives, GCC analyses the current function as if under -fwrapv, with
   no recorded range and no bound on any loop.  What it then says of a loop
   holds for the statements as they are, or comes with assumptions to test.
   The bounds come back only when the keeper ends.  */
class wrapping_view
{
public:
  wrapping_view (function *, const loop_bounds_keeper &);
  ~wrapping_view ();

private:
  /* By SSA version.  */
  auto_vec<decltype (tree_ssa_name::info)> m_ranges;
  int m_wrapv, m_wrapv_pointer, m_aggressive;
};

#endif
