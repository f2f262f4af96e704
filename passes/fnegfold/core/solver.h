/* Minimizes a sum of terms, each a table of costs over a few bits.  */

#ifndef OPFUSE_FNEGFOLD_SOLVER_H
#define OPFUSE_FNEGFOLD_SOLVER_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C"
{
#endif

  typedef uint64_t fneg_cost;

/* The cost of what must not be chosen.  Sums saturate here.  */
#define FNEG_FORBIDDEN ((fneg_cost)1 << 62)

  enum
  {
    /* A bit that every problem has, and that is always false.  */
    FNEG_FALSE = 0,
    /* The most bits in one term, and the greatest width.  */
    FNEG_MAX_WIDTH = 12
  };

  struct fneg_problem;

  /* Solving will build no table over more than WIDTH bits.  Where one would be
     needed, a bit is frozen at the value that it has.  */
  struct fneg_problem *fneg_new_problem (unsigned width);
  void fneg_free_problem (struct fneg_problem *);

  /* Returns a new bit.  It keeps the value INITIAL unless the other is better.
   */
  unsigned fneg_add_bit (struct fneg_problem *, bool initial);

  /* Adds a term over COUNT bits, which need not differ.  BITS[I] supplies bit I
     of the index into COSTS.  Both arrays are copied.  */
  void fneg_add_term (struct fneg_problem *, const unsigned *bits,
                      unsigned count, const fneg_cost *costs);

  /* Assigns the bits and returns the sum of the terms.  The initial values are
     never better.  */
  fneg_cost fneg_solve (struct fneg_problem *);

  bool fneg_bit_value (const struct fneg_problem *, unsigned bit);

  /* How many bits the last round of fneg_solve froze.  If none, the solution is
     optimal.  */
  unsigned fneg_frozen_count (const struct fneg_problem *);

#ifdef __cplusplus
}
#endif

#endif
