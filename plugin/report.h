/* What passes tell the user.  Everything goes through GCC's dump machinery, so
   it shows in dump files, -fopt-info and optimization records.  Formats are
   printf's, with no newline at the end.  A location is made from a statement
   or an insn.  */

#ifndef OPFUSE_REPORT_H
#define OPFUSE_REPORT_H

#include "plugin/pass.h"

/* Where code is in the user's source, rather than in a header of intrinsics. */
dump_user_location_t user_location (rtx_insn *);
dump_user_location_t user_location (gimple *);

/* The last step before a commit.  Counts and reports the rewrite; or returns
   false, and the pass must then leave the code alone, if the argument "limit"
   is used up or the stage may not change this function.  */
bool claim_rewrite (const dump_user_location_t &, const char *format,
                    ...) ATTRIBUTE_PRINTF_2;

/* Says why a candidate is left alone.  */
void report_refusal (const dump_user_location_t &, const char *format,
                     ...) ATTRIBUTE_PRINTF_2;

/* Whether the function that is being compiled has a rewrite, or may have
   inlined one.  */
bool may_be_rewritten_p ();

/* Whether a detailed dump is being written to dump_file.  */
inline bool
dumping_details_p ()
{
  return dump_file && (dump_flags & TDF_DETAILS);
}

/* For the frame: names the stage that is about to run.  */
void set_reporting_stage (unsigned pass, const pass_stage &);

/* Prints the number of rewrites of each enabled pass.  */
void print_statistics ();

#endif
