/* Products in 32-bit pieces, as one multiplication.  */

#ifndef WIDEMUL_JOIN_HALVES_H
#define WIDEMUL_JOIN_HALVES_H

#include "plugin/gcc-api.h"

/* The pieces are left to GCC's next pass, unless IS_LAST.  */
void join_halves_in_block (basic_block, bool is_last);

#endif
