/* Limb loops that must stay loops, such as r[i] += a[i] * b for any length.  */

#ifndef WIDEMUL_STREAM_H
#define WIDEMUL_STREAM_H

#include "passes/widemul/core/trace/trace.h"

#ifdef __cplusplus
extern "C"
{
#endif

  enum
  {
    /* The limbs that a fast round works on together.  */
    WM_STREAM_GROUP = 4
  };

  struct wm_test
  {
    enum wm_opcode comparison;
    int a, b;
  };

  /* The end of an iteration, after the nodes below END.  */
  struct wm_lap
  {
    int end;
    struct wm_test repeats;
    /* In the stream's list of nodes: the next values of the header's phis, and
       then those of the outputs.  */
    int first_node;
  };

  /* Iterations from unknown values, as the body of a new loop.  */
  struct wm_round
  {
    struct wm_trace trace;
    int first_input; /* In the stream's list: the nodes that stand for the phis.
                      */
    struct wm_lap first, last;
  };

  /* The code that replaces a loop:

         if (!is_long)
           for each lap: the lap; if (!repeats) goto exit;
         else if (is_apart)
           {
             do fast; while (counter != limit);
             if (!repeats) goto exit;
           }
         do tail; while (repeats);  */
  struct wm_stream
  {
    int header, entry, exit;
    int phi_count;
    WM_ARRAY (int) outputs; /* The ops that are used after the loop.  */
    WM_ARRAY (int) nodes;

    struct wm_trace guard;
    struct wm_test is_long, is_apart;
    int length_end; /* IS_LONG needs only the nodes below this.  */
    int limit;

    struct wm_round fast, tail;
    int counter;

    struct wm_trace peeled;
    struct wm_lap laps[WM_STREAM_GROUP / 2];
    int lap_count;

    struct wm_appraisal appraisal; /* Of a fast round.  */
  };

  /* Returns null if the new code for the loop at HEADER wins, and else why not.
     STREAM must be released in any case.  */
  const char *wm_plan_stream (const struct wm_routine *, int header,
                              const struct wm_target *, struct wm_budget *,
                              struct wm_stream *stream);
  void wm_stream_release (struct wm_stream *);

#ifdef __cplusplus
}
#endif

#endif
