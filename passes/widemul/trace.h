/* Tracing of loop nests: running their control flow at compile time, to see
   what unrolling them would give.  The result only guides decisions; GCC proves
   the trip counts again before it unrolls.  */

#ifndef WIDEMUL_TRACE_H
#define WIDEMUL_TRACE_H

#include "plugin/gcc-api.h"

const unsigned MAX_TRIPS = 18;
const unsigned MAX_NEST_STATEMENTS = 3200;

/* Constants for parameters, by their number; null where there is none.  */
typedef vec<tree> parameter_values;

struct nest_trace
{
  /* Why the nest cannot be unrolled, or null.  */
  const char *obstacle = nullptr;
  unsigned statements = 0;
  /* Whether the outermost loop steps through memory, and is no mere repeat.  */
  bool indexes = false;
  /* For each loop's number, the most times that its header runs in a row.  */
  hash_map<int_hash<int, -1>, unsigned> passes;
  /* The objects and pointers that it accesses.  */
  auto_vec<tree> bases;
};

/* The function must be the current one.  */
void trace_nest (function *, class loop *, const parameter_values &,
                 nest_trace *);

/* The constant that VALUE has in FN outside its loops, or null.  Unlike a
   trace, this is no guess: code is generated from it.  */
tree constant_value (function *fn, tree value, const parameter_values &);

/* Marks the numbers of FN's loops that contain a carry.  */
void find_limb_loops (function *fn, bitmap loops);

/* unroll.cc.  Whether the options of function DECL allow unrolling.  */
bool may_unroll_p (tree decl);

#endif
