/* The parts of the program that runs a batch.  It is built by stock GCC.  */

#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "testsuite/fuzz/case.h"
#include "testsuite/fuzz/random.h"

/* inputs.c: values that are mostly extreme.  */
void fill_inputs (struct inputs *, bool finite);
u64 edge_value (int bits);
s64 edge_index (bool tame);

/* memory.c: the huge arrays behind p and q, of which only the pages that the
   screen has reached exist; and the tables.  */
void *array_middle (int which);
void fill_tables (void);
/* Forgets the stores of the last trial.  */
void begin_trial (void);
/* Returns a hash of the places that the screen stored to, and restores them. */
u64 undo_stores (void);
/* Returns whether all else is as it was made, and starts afresh.  */
bool release_memory (void);

/* screen.c: the loop iterations of this trial.  */
extern int ticks;

/* outside.c: the functions that generated code calls.  */
void reset_outside (u64 escape_pattern);
u64 outside_history (void);

#endif
