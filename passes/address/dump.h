/* The lines of a detailed dump that follow a rewrite or a refusal.  Each
   function does nothing unless such a dump is being written.  */

#ifndef OPFUSE_ADDRESS_DUMP_H
#define OPFUSE_ADDRESS_DUMP_H

#include "passes/address/reader.h"

void dump_statement (const char *label, gimple *);
void dump_form (const char *label, const form_reader &, const linear_form &);

/* For as long as it lives, GCC's analyses keep their details out of the dump.
   Rewrites and refusals are still reported.  */
class quiet_dump
{
public:
  quiet_dump () { dump_flags &= ~TDF_DETAILS; }
  ~quiet_dump () { dump_flags = m_flags; }

private:
  dump_flags_t m_flags = dump_flags;
};

#endif
