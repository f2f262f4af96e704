/* The state of the columns while they are being added up.  */

#ifndef WIDEMUL_CHAIN_H
#define WIDEMUL_CHAIN_H

#include "passes/widemul/core/schedule/builder.h"

struct wm_progress
{
  struct wm_column todo; /* The terms still to add, without carries.  */
  int accumulator;       /* A register; in the end perhaps a negated one.  */
  int open_feeders;      /* Unfinished columns whose carry comes here.  */
  bool has_carried, finished;
};

struct wm_adder
{
  struct wm_graph *graph;
  struct wm_builder builder;
  struct wm_progress *progress;
  /* The columns with their carries and the terms added so far.  */
  struct wm_column *partial;
  bool *added; /* For each value, whether some column has added it.  */
  int width;
  long work; /* Terms looked at.  */
};

/* Whether a chain that subtracts takes TERM.  */
static inline bool
wm_is_subtracted (const struct wm_graph *graph, wm_term term)
{
  return wm_range_of (graph, term).max <= 0;
}

/* Adds at least one term of COLUMN, all of whose terms are ready.  */
void wm_run_chains (struct wm_adder *, int column);

/* Marks COLUMN as finished if nothing is left to add to it.  */
void wm_try_to_finish (struct wm_adder *, int column);

#endif
