/* Packed records that lie below the alignment of their type.  */

#ifndef OPFUSE_PACKED_RECORDS_H
#define OPFUSE_PACKED_RECORDS_H

#include "plugin/gcc-api.h"

/* Whether a rebuilt reference would claim more alignment than REF has.  Its
   type is all that can show that, and GCC leaves a packed type as it is.  */
bool overstates_alignment_p (tree ref);

void guard_packed_records (const char *plugin_name);

#endif
