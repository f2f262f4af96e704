/* Keeping GCC's new statements out of the block of a setjmp.

   GCC's reassociation puts a sum of parameters at the head of the function's
   first block.  If that begins with a setjmp, the sum seems to be computed
   again after each longjmp, which it is not.  So the function is given an empty
   first block, which GCC removes if it stays empty.  */

#include "plugin/workarounds/workarounds.h"

void
separate_entry_from_setjmp ()
{
  edge entry = single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  if (bb_has_abnormal_pred (entry->dest))
    split_edge (entry);
}
