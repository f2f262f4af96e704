/* How far a signed type's promise not to overflow can be believed.  */

#ifndef OPFUSE_OVERFLOW_H
#define OPFUSE_OVERFLOW_H

#include "plugin/gcc-api.h"

/* Whether TYPE is narrower than an address, and makes that promise.  */
bool promises_no_overflow_p (tree type);

/* A stage for each pass that reads forms.  It records whether the function's
   types can be believed, and changes no code.  */
unsigned survey_signed_arithmetic (function *);

/* Whether DEF may be read as arithmetic on unbounded integers, if its type
   promises not to overflow.  */
bool keeps_to_its_type_p (gassign *def);

/* Whether NAME is a variable of the source, or is made in a way that no partial
 * result of a sum is.  */
bool whole_by_origin_p (tree name);

/* Appends to INDICES the narrow names that STMT extends, as an operand of wide
   arithmetic or as a subscript.  */
void find_extended_names (gimple *stmt, vec<tree> &indices);

#endif
