/* What is known of an integer, and what operations make of that.  All
   arithmetic wraps, whatever its sign.  */

#ifndef OPFUSE_FACTS_H
#define OPFUSE_FACTS_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C"
{
#endif

  enum
  {
    /* Of a wider integer only the bits are known.  */
    FACTS_RANGE_PRECISION = 64,
    FACTS_MAX_PRECISION = 128
  };

  struct facts
  {
    __int128 min, max;
    /* Those of its PRECISION bits that may be set.  */
    unsigned __int128 bits;
    unsigned precision;
    bool is_signed;
  };

  enum facts_operator
  {
    FACTS_ADD,
    FACTS_SUBTRACT,
    FACTS_MULTIPLY,
    FACTS_DIVIDE,
    FACTS_REMAINDER,
    FACTS_AND,
    /* Inclusive or exclusive.  */
    FACTS_OR,
    FACTS_SHIFT_LEFT,
    FACTS_SHIFT_RIGHT,
    FACTS_MIN,
    FACTS_MAX
  };

  /* A relation is the set of outcomes that it allows.  */
  enum
  {
    FACTS_LESS = 1,
    FACTS_EQUAL = 2,
    FACTS_GREATER = 4
  };

  struct facts facts_unknown (unsigned precision, bool is_signed);

  /* These take the result's type from LIKE.  */
  struct facts facts_constant (struct facts like, unsigned __int128 bits);
  struct facts facts_convert (struct facts like, struct facts a);

  /* From here on, operands have one type, except for the count of a shift.  */
  struct facts facts_apply (enum facts_operator, struct facts a,
                            struct facts b);

  /* Of a value that is one or the other, and of one that is both.  */
  struct facts facts_either (struct facts a, struct facts b);
  struct facts facts_both (struct facts a, struct facts b);

  /* Of A, where it stands in RELATION to B.  */
  struct facts facts_compared (struct facts a, unsigned relation,
                               struct facts b);

  /* Of a loop's variable that begins as START.  The loop goes round only if the
     variable is as in BEFORE, and its sum with the constant STEP as in AFTER;
     that sum is its next value.  */
  struct facts facts_of_counter (struct facts start, struct facts step,
                                 struct facts before, struct facts after);

  /* The same, if the loop goes round only while that sum is not LIMIT, which
     does not change.  */
  struct facts facts_of_counter_until (struct facts start, struct facts step,
                                       struct facts limit);

#ifdef __cplusplus
}
#endif

#endif
