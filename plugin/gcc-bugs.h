/* The faults of GCC's that opfuse works around.  A constant is true for the
   releases in which its workaround is on.  */

#ifndef OPFUSE_GCC_BUGS_H
#define OPFUSE_GCC_BUGS_H

#include "plugin/gcc-api.h"

/* AArch64, from GCC 14: a narrowed (a + b + k) >> w/2 becomes raddhn for every
   k from 1 to 1 << (w/2 - 1), although only the last is right.  */
const bool GCC_BUG_RADDHN = BUILDING_GCC_MAJOR >= 14;

/* AArch64, from GCC 14: the early register allocator can put a structure of
   vectors over a live hard register (workarounds/early-allocator.cc).  */
const bool GCC_BUG_EARLY_RA_CONFLICTS = BUILDING_GCC_MAJOR >= 14;

/* AArch64, before GCC 14: a masked loop that leaves its one iteration to scalar
   code runs 2^32 more (workarounds/masked-gaps.cc).  */
const bool GCC_BUG_MASKED_GAPS = BUILDING_GCC_MAJOR < 14;

/* AArch64, all releases: the operands of SVE's fabd may be commuted, which
   changes its result when rounding is directed.  */
const bool GCC_BUG_SVE_FABD_COMMUTES = true;

/* AArch64, all releases: a double is multiplied by a lane with an instruction
   that computes both lanes, and so may raise the other's exceptions.  */
const bool GCC_BUG_DOUBLE_LANE_PRODUCT = true;

/* Whether X is such a product, if one of its factors becomes a lane.  */
inline bool
double_product_p (const_rtx x)
{
  return (GET_CODE (x) == MULT || GET_CODE (x) == FMA)
         && GET_MODE (x) == DFmode;
}

/* AArch64, all releases: (neg (fma ...)) is matched with an instruction that
   negates before it rounds, which differs in zeros and in directed rounding. */
const bool GCC_BUG_NEGATED_FMA = true;

/* x86, all releases: XOP's vpcmov is described as an if_then_else of vectors,
   but selects bits, not lanes.  */
const bool GCC_BUG_VPCMOV_SELECTS_BITS = true;

/* These have no constant, because the design avoids them in all releases:

   - GCC merges loads of different types, and keeps the array bound of one
     (passes/extdist/known-objects.cc).
   - It may reuse a local's stack slot while a pointer derived from the local
     lives (passes/address/locals.h).
   - GCC 12's loop distribution can misorder overlapping memsets, so extdist
     runs after it.
   - ivopts overstates the alignment of packed records
     (workarounds/packed-records.cc).
   - It passes an argument by the alignment of whichever type the value has
     (workarounds/arguments.cc).
   - Reassociation puts statements ahead of a setjmp
     (workarounds/entry-block.cc).
   - Shrink-wrapping sinks operations that raise exceptions
     (workarounds/shrink-wrapping.cc).
   - An operation on an unread part of a structure keeps its exceptions only if
     that is spilled (workarounds/dead-parts.cc).
   - IRA and LRA read the wrong bytes of a vector argument or result
     (workarounds/hard-subregs.cc).
   - In GCC 12, IRA puts a pair of 64-bit vectors where LRA cannot move it
     (workarounds/vector-pairs.cc).
   - simple_dce_from_worklist removes asms that write memory
     (passes/common/dead-code.cc).  */

#endif
