/* The stages of widemul, in the order in which they run.  */

#ifndef WIDEMUL_STAGES_H
#define WIDEMUL_STAGES_H

#include "plugin/gcc-api.h"

unsigned plan_chains (function *);   /* chains.cc */
unsigned expand_chains (function *); /* expand.cc */

#endif
