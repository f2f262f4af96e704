/* Forgetting the order in which the source added.  */

#ifndef WIDEMUL_MERGE_H
#define WIDEMUL_MERGE_H

#include "passes/widemul/core/graph.h"

/* merge.c.  */
void wm_merge_columns (struct wm_graph *);
void wm_link_columns (struct wm_graph *);

/* regroup.c, for linked columns.  */
void wm_collect_constants (struct wm_graph *);
bool wm_share_cross_products (struct wm_graph *);

#endif
