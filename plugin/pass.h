/* How a pass describes itself to the plugin.  */

#ifndef OPFUSE_PASS_H
#define OPFUSE_PASS_H

#include "plugin/gcc-api.h"

/* One place in GCC's pipeline at which a pass works.  */
struct pass_stage
{
  /* Names the dump file: the pass's name, or that with a suffix after '_'.  */
  const char *name;
  opt_pass_type ir; /* GIMPLE_PASS or RTL_PASS.  */
  /* Before or after the first instance of GCC's pass ANCHOR.  Of two stages
     with the same place, the later in the table is nearer to the anchor.  */
  pass_positioning_ops position;
  const char *anchor;
  /* Returns TODO flags.  Not called at -O0 or -Og, for a no_opfuse function, or
     when the pass is turned off.  */
  unsigned (*execute) (function *);
  /* For a stage that GIMPLE's optimizers follow, the test of floating-point.h
     that each of its rewrites must pass.  */
  bool (*may_change_p) (function *) = nullptr;
};

/* A pass as the user knows it.  */
struct pass_description
{
  const char *name;
  const char *summary;
  /* Whether the pass can serve the current function's target; null if it
     serves all.  */
  bool (*suits_target) ();
  const pass_stage *stages;
  unsigned stage_count;
};

/* The table of passes.  A set of passes is a mask of their indices.  */
extern const pass_description *const opfuse_passes[];
extern const unsigned opfuse_pass_count;
typedef unsigned pass_set;
const unsigned MAX_PASSES = sizeof (pass_set) * CHAR_BIT;

#endif
