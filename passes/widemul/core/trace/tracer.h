/* Running a routine's blocks, to add what they do to a trace.  tracer.c runs
   control flow and frame.c runs ops, so they recurse once for each call.  */

#ifndef WIDEMUL_TRACER_H
#define WIDEMUL_TRACER_H

#include "passes/widemul/core/trace/trace.h"

enum
{
  WM_MAX_TRIPS = 18,
  WM_MAX_NARROW_TRIPS = 2 * WM_MAX_TRIPS
};

/* One call of a routine.  */
struct wm_frame
{
  struct wm_trace *trace;
  const struct wm_routine *routine;
  int **pages; /* See wm_latest.  */
  int number, depth;
  /* Whether the trace covers the call from its entry to its return.  Then its
     locals need no storage, and the calls that it makes are followed.  */
  bool is_whole;
};

/* A point to which every execution comes by one edge, outside all the loops
   that the trace has entered.  */
struct wm_cut
{
  int edge; /* WM_NONE if there is no such point yet.  */
  int node_count, block_count;
  struct wm_tally tally;
};

struct wm_cuts
{
  ARRAY_OF (struct wm_cut) list;
};

struct wm_run
{
  /* The run stays within this loop, or WM_NONE, and within the blocks that its
     first dominates.  It ends ahead of the block STOP, or WM_NONE.  */
  int loop, stop;

  struct wm_cut cut;     /* The last.  */
  struct wm_cuts *cuts;  /* If not null, it gets them all.  */
  ARRAY_OF (int) blocks; /* In the order that they ran.  */
  bool has_arrived;      /* At STOP, or at a return.  */
  int result;
  /* The innermost loop that was running at an obstacle, or WM_NONE.  */
  int failed_loop;
};

/* How far one of several ways has come in its block.  */
struct wm_arm
{
  int next_op;
  /* It waits for the others to come to these stores, or else to the load at
     NEXT_OP.  */
  bool waits;
  struct wm_held_stores held;
  int stores_made;
  int instructions; /* At least, since the ways last went together.  */
};

/* frame.c.  */
void wm_frame_init (struct wm_frame *, struct wm_trace *, bool is_whole);
void wm_frame_release (struct wm_frame *);
/* Where the latest node of OP is kept, which is 0 at first.  */
int *wm_latest (struct wm_frame *, int op);
/* The node of OP.  One that has not run is an input.  */
int wm_value (struct wm_frame *, int op);
int wm_new_input (struct wm_frame *, int op, wm_u128 bits);
/* Runs BLOCK from its op FIRST on.  */
void wm_run_ops (struct wm_frame *, int block, int first);
/* The same from where ARM is, until it has to wait.  */
void wm_run_arm (struct wm_frame *, int block, struct wm_arm *arm);
/* Makes the access for which all COUNT ARMS wait, if that is the same but for
   what they store.  Just one of the bits CONDITIONS holds, and tells which.  */
void wm_share_access (struct wm_frame *, struct wm_arm *const *arms,
                      const int *conditions, int count);
/* The bit that BLOCK tests.  */
int wm_test_result (struct wm_frame *, int block);

/* tracer.c.  Runs from the start of EDGE.  The caller frees the blocks.  */
void wm_run_from (struct wm_frame *, int edge, struct wm_run *);
/* Runs a whole frame, and returns its result, if any.  */
int wm_run_call (struct wm_frame *);

#endif
