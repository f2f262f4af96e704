/* The tests that admit a loop to its fast rounds.  */

#ifndef WIDEMUL_STREAM_TESTS_H
#define WIDEMUL_STREAM_TESTS_H

#include "passes/widemul/core/trace/stream.h"
#include "passes/widemul/core/trace/tracer.h"

struct wm_test wm_as_test (struct wm_trace *, int bit);

/* Makes outputs of what TEST compares.  */
void wm_keep_test (struct wm_trace *, struct wm_test test);

/* Fills in STREAM's guard and counter, or sets the guard's obstacle.  Its fast
   trace has COPIES iterations.  In ENTRY, the
   guard's frame, the phis have their first values.  */
void wm_make_stream_tests (struct wm_stream *stream, int copies,
                           struct wm_frame *entry);

#endif
