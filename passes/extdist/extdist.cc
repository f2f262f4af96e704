/* extdist: moves sign and zero extensions to the leaves of index arithmetic.

   An extension hides the arithmetic under it.  GCC cannot tell that
   (long) (i + 1) is one more than (long) i, nor that p[off + i] moves by a
   fixed step if off + i is unsigned.

   1. On the source's own statements, where a signed i + 1 is known not to
      overflow, its extension moves to i (nested-sums.cc, source-sums.cc).

   2. Ahead of the vectorizer, narrow induction variables that are extended into
      addresses become wide ones, behind a test if they might wrap (loops.cc).
      That is after loop distribution, which in GCC 12 can misorder the memsets
      that it would make of the copy.

   3. After GCC's GIMPLE passes, extensions are distributed wherever that saves
      instructions (distribute.cc).  Done earlier, GCC would fold them back.

   4. On AArch64, after combine, a narrow value that is loaded twice is loaded
      once (twin-loads.cc), the extensions and masks that change no bit that
      matters are removed (needless.cc), and some others, and shifts, become
      operands (operands.cc).

   gepsplit shares the analysis (passes/address) and sees through extensions by
   itself, so no distribution is made on its behalf.  */

#include "passes/address/target.h"
#include "passes/extdist/stages.h"
#include "plugin/floating-point.h"
#include "plugin/pass.h"

namespace
{

const pass_stage stages[] = {
  { "extdist_source", GIMPLE_PASS, PASS_POS_INSERT_AFTER, "ubsan",
    widen_stored_sums, may_change_before_inlining_p },
  { "extdist_loops", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "ch_vect",
    widen_loop_indices, may_change_early_p, "extdist_copies" },
  { "extdist_copies", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "loopdone",
    drop_unclaimed_copies, nullptr, "extdist_tests" },
  { "extdist_tests", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "optimized",
    unhide_names },
  { "extdist_distribute", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "optimized",
    distribute_extensions },
  /* On x86 most extensions are free, and no operand shifts.  */
  { "extdist_loads", RTL_PASS, PASS_POS_INSERT_BEFORE, "split1",
    ON_AARCH64 (share_twin_loads) },
  { "extdist_bits", RTL_PASS, PASS_POS_INSERT_BEFORE, "split1",
    ON_AARCH64 (remove_needless_extensions) },
  { "extdist_operands", RTL_PASS, PASS_POS_INSERT_BEFORE, "split1",
    ON_AARCH64 (merge_into_operands) },
};

} // namespace

extern const pass_description extdist_pass
    = { "extdist", "extensions moved to the leaves of index arithmetic",
        target_suits_addresses_p, stages, ARRAY_SIZE (stages) };
