/* Faults of GCC's later passes that any rewrite may lead a function into.  */

#ifndef OPFUSE_WORKAROUNDS_H
#define OPFUSE_WORKAROUNDS_H

#include "plugin/gcc-api.h"

void register_workarounds (const char *plugin_name);

/* Each of these is called just ahead of one pass, for a rewritten function.  */
bool early_allocator_may_clobber_p ();
bool copies_overaligned_record_p ();
void convert_pairs_in_memory ();
void hold_raising_operations ();
void keep_subregs_in_pseudos ();
void raise_vector_bound ();
void separate_entry_from_setjmp ();

/* Returns whether there were any.  They can only be found in pseudos, so this
   comes ahead of each allocator.  */
bool hold_unread_parts ();

/* Undoes raise_vector_bound, ahead of whichever pass comes next.  */
void restore_vector_bound ();

/* Whether a change to the current function's GIMPLE could lead GCC to pass an
   argument in the wrong place.  */
bool may_misplace_argument_p ();

/* Whether a rebuilt reference would claim more alignment than REF has.  Its
   type is all that can show that, and GCC leaves a packed type as it is.  */
bool overstates_alignment_p (tree ref);

#endif
