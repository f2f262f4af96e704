/* The builder writes a plan's steps for the scheduler.  It knows which values
   are in registers, how far the block has got, and what the flag holds.  */

#ifndef WIDEMUL_BUILDER_H
#define WIDEMUL_BUILDER_H

#include "passes/widemul/core/planner.h"

/* Where a value is.  REG is negated if it holds the value's negation.  */
struct wm_home
{
  bool computed;
  int reg;
  int chain;    /* The chain in whose course it was computed, or 0.  */
  int negation; /* A register with the other sign, if one was made.  */
  int negation_chain;
};

struct wm_builder
{
  const struct wm_graph *graph;
  const struct wm_source *source;
  const struct wm_target *target;
  struct wm_plan *plan;
  struct wm_home *homes;

  /* For each position: the first from there on that disturbs the flags, and the
     one just after the last that does so ahead of an earlier input.  */
  int *next_disturbance, *calm_from;
  int position;
  int delivered; /* The number of roots.  */

  /* The chain under way, counted from 1, or 0.  Steps that would disturb it go
     to its start.  */
  int chain, chains;
  int chain_start, chain_start_position, chain_start_horizon;

  int flag_copy; /* A register that equals the flag, or 0.  */
  bool flag_is_borrow;
};

void wm_builder_init (struct wm_builder *, const struct wm_graph *,
                      const struct wm_source *, const struct wm_target *,
                      struct wm_plan *);
void wm_builder_release (struct wm_builder *);

/* Whether TERM can be put in a register now, with no use of the flag.  */
bool wm_is_ready (const struct wm_builder *, wm_term);

/* A register that holds the ready TERM modulo 2^64.  */
int wm_fetch (struct wm_builder *, wm_term);

/* Records that VALUE is in REG, or its negation in -REG.  */
void wm_settle_value (struct wm_builder *, int value, int reg);

void wm_begin_chain (struct wm_builder *);
void wm_end_chain (struct wm_builder *);

/* These take and return registers.  */
int wm_emit_get_flag (struct wm_builder *);
int wm_emit_addition (struct wm_builder *, bool subtract, int a, int b,
                      bool reads_flag, bool sets_flag);
int wm_emit_select (struct wm_builder *, int bit, int set, int clear);
void wm_emit_set_flag (struct wm_builder *, int bit, bool as_borrow);

/* Delivers roots in order, as long as they are ready.  */
void wm_deliver_roots (struct wm_builder *);

#endif
