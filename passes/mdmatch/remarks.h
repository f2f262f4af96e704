/* What mdmatch tells the user about one function.  */

#ifndef OPFUSE_MDMATCH_REMARKS_H
#define OPFUSE_MDMATCH_REMARKS_H

#include "passes/mdmatch/match.h"

namespace mdmatch
{

/* Later rounds meet the same insns again, and a huge function meets a limit at
   every insn, so nothing is said twice.  */
class remarks
{
public:
  /* Claims the rewrite of C's root to INSNS, as claim_rewrite does.  */
  bool claim (const candidate &c, rtx_insn *insns);
  void refusal (const match &, const char *reason);
  /* For the dump alone, as nothing is missed.  */
  void needless (const match &);
  void kept_apart (rtx_insn *term, rtx_insn *sum);
  void limit_reached (limit, const dump_user_location_t &);

private:
  auto_bitmap m_refused_insns;
  unsigned m_limits_reached = 0;
};

} // namespace mdmatch

#endif
