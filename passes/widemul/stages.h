/* The stages of widemul, in the order in which they run.  */

#ifndef WIDEMUL_STAGES_H
#define WIDEMUL_STAGES_H

#include "plugin/gcc-api.h"

unsigned join_half_products (function *);    /* join-halves.cc */
unsigned lower_wide_operations (function *); /* lower-wide.cc */
unsigned replace_by_traces (function *);     /* traces.cc */
unsigned plan_chains (function *);           /* chains.cc */
unsigned expand_chains (function *);         /* expand.cc */
unsigned check_sealed_code (function *);     /* sealed.cc */

#endif
