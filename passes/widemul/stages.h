/* The stages of widemul, in the order in which they run.  */

#ifndef WIDEMUL_STAGES_H
#define WIDEMUL_STAGES_H

#include "plugin/gcc-api.h"

unsigned specialize_limb_routines (function *); /* specialize.cc */
unsigned straighten_carries (function *);       /* branches.cc */
unsigned request_unrolling (function *);        /* unroll.cc */
unsigned withdraw_unrolling (function *);
unsigned lower_bitint_products (function *);   /* lower-bitint.cc */
unsigned speed_up_streams (function *);        /* streams.cc */
unsigned shield_carries_from_slp (function *); /* slp-bug.cc */
unsigned join_half_products (function *);      /* join-halves.cc */
unsigned lower_wide_operations (function *);   /* lower-wide.cc */
unsigned plan_chains (function *);             /* chains.cc */
unsigned expand_chains (function *);           /* expand.cc */

/* slp-bug.cc.  Records whether a stage has changed the current function ahead
   of the vectorizer.  */
void set_carries_exposed (bool);

#endif
