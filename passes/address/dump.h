/* The lines of a detailed dump that follow a rewrite or a refusal.  Each
   function does nothing unless such a dump is being written.  */

#ifndef OPFUSE_ADDRESS_DUMP_H
#define OPFUSE_ADDRESS_DUMP_H

#include "passes/address/reader.h"

void dump_statement (const char *label, gimple *);
void dump_form (const char *label, const form_reader &, const linear_form &);

#endif
