/* The limits that keep mdmatch linear, and of which it tells the user.  */

#ifndef OPFUSE_MDMATCH_LIMITS_H
#define OPFUSE_MDMATCH_LIMITS_H

namespace mdmatch
{

enum limit
{
  STEP_LIMIT,
  TERM_LIMIT,
  LANE_SUM_LIMIT,
  ROUND_LIMIT
};

/* For one pattern at one root.  */
const unsigned MAX_STEPS = 1000, MAX_TERMS = 16;

/* Of a vector and of the sums that it flows into.  */
const unsigned MAX_LANE_SUM_USES = 64;

const unsigned MAX_ROUNDS = 8;

} // namespace mdmatch

#endif
