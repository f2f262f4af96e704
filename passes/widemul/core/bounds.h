/* Bounds on the totals of columns.  */

#ifndef WIDEMUL_BOUNDS_H
#define WIDEMUL_BOUNDS_H

#include "passes/widemul/core/values.h"

/* COLUMNS are the graph's, or copies with some of their terms.  */
struct wm_range wm_bound_column (struct wm_graph *,
                                 const struct wm_column *columns, int column);
struct wm_range wm_bound_two_carries (const struct wm_graph *, wm_term,
                                      wm_term);

#endif
