/* What check-guards wraps a guard in.  OPFUSE_BROKEN_GUARD holds the number of
   the guard to break.  The file OPFUSE_GUARD_LOG gets the number of each guard
   whose breaking could have made a difference.  */

#ifndef OPFUSE_GUARD_SWITCH_H
#define OPFUSE_GUARD_SWITCH_H

/* The wrappers hide from the compiler what a condition implies.  */
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wnonnull"
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wextra"
#endif

#ifdef __cplusplus
extern "C" bool guard_broken (unsigned number);
extern "C" bool guard_value (unsigned number, bool broken_value, bool value);
#else
_Bool guard_broken (unsigned number);
_Bool guard_value (unsigned number, _Bool broken_value, _Bool value);
#endif

#endif
