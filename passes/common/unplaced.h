/* Statements without a location.  Expansion gives such a one that of the code
   before it, and with it any mark that the location carries.  */

#ifndef OPFUSE_UNPLACED_H
#define OPFUSE_UNPLACED_H

#include "plugin/gcc-api.h"

/* Calls PLACE with each, and with the earlier location, less its marks.  */
template <typename Place>
void
for_each_unplaced (function *fn, Place place)
{
  location_t last = DECL_SOURCE_LOCATION (fn->decl);
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto it = gsi_start_nondebug_bb (bb); !gsi_end_p (it);
         gsi_next_nondebug (&it))
      if (gimple_has_location (gsi_stmt (it)))
        last = get_pure_location (gimple_location (gsi_stmt (it)));
      else
        place (gsi_stmt (it), last);
}

#endif
