/* The parts of the program that runs a batch.  It is built by stock GCC.  */

#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "testsuite/fuzz/case.h"
#include "testsuite/fuzz/random.h"

/* What the options of the batch allow and promise.  */
struct modes
{
  /* The rounding mode varies.  */
  bool rounding;
  /* The inputs are finite, and the signs of zeros are ignored.  */
  bool loose_floats;
  /* No product and sum may be fused.  */
  bool unfused;
  /* The exception flags are results.  */
  bool exceptions;
};
extern struct modes modes;

enum
{
  EXCEPTION_NOTES = 256
};

/* Each reading of the flags in a run, in order.  Later ones join the last.  */
struct exceptions
{
  u8 notes[EXCEPTION_NOTES];
};

struct result
{
  struct outputs out;
  u64 limbs[INPUT_LENGTH], stores, history;
  /* The signal that ended the run, or 0; negative if the screen rejected it. */
  s64 stop;
  struct exceptions exceptions;
};

/* compare.c.  Ends the run as if the function had returned.  */
_Noreturn void finish (void);

/* verdict.c.  Returns "stock" or "plugin", or null if all is well.  SCREEN is
   the result at -O0, or null.  Makes the floats of the results canonical.  */
const char *find_culprit (struct result *screen, struct result *stock,
                          struct result *plugin, bool has_floats);
void print_difference (const struct result *stock, const struct result *plugin);

/* float-bits.c.  */
bool finite_p (u64 bits, int bytes);
/* Makes all NaNs alike, and all zeros if their signs are free.  */
u64 canonical_float (u64 bits, int bytes);

/* inputs.c: values that are mostly extreme.  */
/* One float in WILD_ODDS is infinite, huge, tiny or a NaN; 0 for none.  */
void fill_inputs (struct inputs *, int wild_odds);
u64 edge_value (int bits);
s64 edge_index (bool tame);
/* Ordinary floats show each rounding.  Exact ones raise few exceptions, so that
   one more stands out.  */
enum palette
{
  ORDINARY,
  EXACT,
  EXTREME,
  PALETTES
};
u64 palette_float (enum palette, int bytes);

/* memory.c: the huge arrays behind p and q, of which only the pages that the
   screen has reached exist; and the tables.  */
void *array_middle (int which);
/* A start for an array of floats, among those of one palette.  */
void *float_array (int which, enum palette);
void fill_tables (void);
void fill_palettes (void);
/* Makes the arrays hold floats of that size from now on; 0 for any bits.  */
void set_float_size (int bytes);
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
struct exceptions noted_exceptions (void);

#endif
