/* Asking GCC about loops without taking on its beliefs, or changing them.  */

#include "passes/extdist/wrapping-view.h"

loop_bounds_keeper::loop_bounds_keeper (function *fn) : m_function (fn)
{
  for (class loop *loop : loops_list (fn, 0))
    m_bounds.safe_push ({ loop, loop->any_upper_bound,
                          loop->any_likely_upper_bound, loop->any_estimate,
                          loop->nb_iterations_upper_bound,
                          loop->nb_iterations_likely_upper_bound,
                          loop->nb_iterations_estimate });
}

loop_bounds_keeper::~loop_bounds_keeper ()
{
  free_numbers_of_iterations_estimates (m_function);
  scev_reset ();
  for (const bounds &old : m_bounds)
    {
      old.loop->any_upper_bound = old.has_bound;
      old.loop->any_likely_upper_bound = old.has_likely_bound;
      old.loop->any_estimate = old.has_estimate;
      old.loop->nb_iterations_upper_bound = old.bound;
      old.loop->nb_iterations_likely_upper_bound = old.likely_bound;
      old.loop->nb_iterations_estimate = old.estimate;
    }
}

wrapping_view::wrapping_view (function *fn, const loop_bounds_keeper &)
    : m_wrapv (std::exchange (flag_wrapv, 1)),
      m_wrapv_pointer (std::exchange (flag_wrapv_pointer, 1)),
      m_aggressive (std::exchange (flag_aggressive_loop_optimizations, 0))
{
  m_ranges.safe_grow_cleared (num_ssa_names);
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME (version, name, fn)
    std::swap (m_ranges[version], name->ssa_name.info);

  free_numbers_of_iterations_estimates (fn);
  scev_reset ();
  for (class loop *loop : loops_list (fn, 0))
    loop->any_upper_bound = false;
}

wrapping_view::~wrapping_view ()
{
  for (unsigned version = 1; version < m_ranges.length (); version++)
    if (tree name = ssa_name (version))
      name->ssa_name.info = m_ranges[version];
  flag_wrapv = m_wrapv;
  flag_wrapv_pointer = m_wrapv_pointer;
  flag_aggressive_loop_optimizations = m_aggressive;
}
