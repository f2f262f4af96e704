/* Telling the user where an index that might wrap keeps accesses apart.  */

#ifndef OPFUSE_WRAPPING_H
#define OPFUSE_WRAPPING_H

#include "passes/gepsplit/accesses.h"

/* Makes one remark for each set of CLUSTERS that would otherwise be one.  */
void report_wrapping_indices (const vec<cluster> &clusters, const code_layout &,
                              form_reader &);

#endif
