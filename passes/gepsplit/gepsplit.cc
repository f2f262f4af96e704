/* gepsplit: splits addresses into a shared base and a constant offset.

     int f (int i) { return t[i - 8] + t[i + 1] + t[i + 2]; }

     sub  w1, w0, #8                    add  x0, x3, w0, sxtw 2
     add  w2, w0, 1                     ldr  w1, [x0, -32]
     add  w0, w0, 2             ->      ldp  w2, w0, [x0, 4]
     ldr  w1, [x3, w1, sxtw 2]
     ldr  w2, [x3, w2, sxtw 2]
     ldr  w0, [x3, w0, sxtw 2]

   Every address is read as a linear form (passes/address).  Two addresses with
   the same terms differ by a known constant, so either can be had from the
   other, or both from any value with those terms.  The accesses themselves stay
   where they are, with their types, alignment and alias sets.

   The work is done at four kinds of places:

   1. On the source's own statements, where a signed i + 1 is known not to
      overflow (source-sums.cc).

   2. Ahead of each of GCC's passes that merge adjacent accesses, and only for
      the accesses that it could merge (adjacent.cc, results.cc).

   3. After all of GCC's GIMPLE passes, by cost: for the induction variables
      that ivopts has chosen (streams.cc, exits.cc), and for everything else
      (share.cc).  Then pairs.cc keeps RTL passes from undoing the result.

   4. On AArch64's final insns, for the pairs and the write-back that GCC has
      missed (target/).

   Doing it all early was rejected.  A reference that has lost its path of
   members and subscripts aliases more and draws fewer warnings, later passes
   make the costs a guess, and they take a base outside its object as a reason
   to miscompile.  */

#include "passes/address/source-sums.h"
#include "passes/address/target.h"
#include "passes/gepsplit/stages.h"
#include "plugin/floating-point.h"
#include "plugin/pass.h"

namespace
{

const pass_stage stages[] = {
  { "gepsplit_source", GIMPLE_PASS, PASS_POS_INSERT_AFTER, "ubsan",
    widen_source_indices, may_change_before_inlining_p },
  { "gepsplit_loads", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "bswap",
    expose_loads_to_bswap, may_change_early_p },
  { "gepsplit_slp", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "fix_loops",
    expose_runs_to_slp, may_change_early_p },
  { "gepsplit_results", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "fix_loops",
    chain_stored_addresses, may_change_early_p },
  { "gepsplit_stores", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "store-merging",
    expose_stores_to_merging, may_change_early_p },
  { "gepsplit_streams", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "optimized",
    merge_streams },
  { "gepsplit_bases", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "optimized",
    share_bases },
  { "gepsplit_pairs", GIMPLE_PASS, PASS_POS_INSERT_BEFORE, "optimized",
    protect_pairs },
  { "gepsplit_exits", GIMPLE_PASS, PASS_POS_INSERT_BEFORE,
    "*warn_function_noreturn", count_to_zero },
  { "gepsplit_constants", RTL_PASS, PASS_POS_INSERT_BEFORE, "pro_and_epilogue",
    ON_AARCH64 (share_constant_bases) },
  { "gepsplit_neighbours", RTL_PASS, PASS_POS_INSERT_BEFORE,
    "zero_call_used_regs", ON_AARCH64 (pair_neighbours) },
  { "gepsplit_steps", RTL_PASS, PASS_POS_INSERT_BEFORE, "alignments",
    ON_AARCH64 (fold_steps) },
};

} // namespace

extern const pass_description gepsplit_pass
    = { "gepsplit", "addresses as a shared base and a constant offset",
        target_suits_addresses_p, stages, ARRAY_SIZE (stages) };
