/* Guesses in which kind of register a scalar integer will live.  */

#ifndef OPFUSE_MDMATCH_BANKS_H
#define OPFUSE_MDMATCH_BANKS_H

#include "passes/mdmatch/graph.h"

namespace mdmatch
{

enum bank
{
  EITHER_BANK,
  GENERAL_BANK,
  SIMD_BANK
};

/* Where DEF is computed.  */
bank result_bank (const definition *def);

/* Where the users of DEF want it; GENERAL_BANK if they disagree.  */
bank users_bank (const definition *def);

} // namespace mdmatch

#endif
