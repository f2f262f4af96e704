/* Recognition of a 64 x 64-bit product that is written as 32-bit pieces.  */

#ifndef WIDEMUL_HALVES_H
#define WIDEMUL_HALVES_H

#include "passes/widemul/core/source.h"

#ifdef __cplusplus
extern "C"
{
#endif

  enum
  {
    WM_MIN_PIECES = 3, /* Of a square.  */
    WM_MAX_EXTRAS = 4
  };

  /* The 64-bit STATEMENT is one limb of the product of two statements, or of
     one and a constant, plus or minus some others.  */
  struct wm_joined_product
  {
    int statement;
    bool high;
    int a, b; /* B is WM_NONE for the constant.  */
    uint64_t constant;
    struct
    {
      int statement;
      bool subtracted;
    } extras[WM_MAX_EXTRAS];
    int extra_count;
  };

  /* Fills FOUND, which has room for COUNT, and returns how many there are.  It
     lists only products whose pieces will then all be dead.  */
  int wm_join_halves (const struct wm_statement *, int count,
                      struct wm_joined_product *found);

#ifdef __cplusplus
}
#endif

#endif
