/* The narrow induction variables that hide a loop's addresses from GCC.  */

#ifndef OPFUSE_INDICES_H
#define OPFUSE_INDICES_H

#include "passes/address/reader.h"

/* Indices of one TYPE that are START + STEP * n + k in iteration n, modulo the
   type's range, for constants k from 0 to SPREAD.  */
struct index_family
{
  tree type, start, step;
  int64_t spread;
  /* Whether they are known not to wrap, if the loop's assumptions hold.  */
  bool proved;
};

/* A place where an index is extended: the operand of a conversion, or a
   subscript.  */
struct index_use
{
  gimple *stmt;
  tree *index;
  unsigned family;
  /* The k of index_family.  */
  int64_t offset;
};

struct loop_indices
{
  class loop *loop;
  auto_vec<index_family> families;
  auto_vec<index_use> uses;
  /* If ASSUMPTIONS hold, the latch runs at most TURNS times.  */
  tree turns, assumptions;
};

/* Lists as FOUND's uses the extensions, in its loop, of what might be an index
   that wraps.  This asks GCC nothing.  */
void find_extended_indices (loop_indices *found);

/* Drops the uses that GCC can widen by itself.  */
void keep_hidden_indices (loop_indices *found);

/* Sorts the uses into families, and drops those that are not induction
   variables.  This and the functions below need a wrapping_view.  */
void sort_into_families (loop_indices *found);

/* Fills in FOUND's turns, and proves what it can.  Returns false if the loop's
   length is not known on entry.  */
bool bound_indices (loop_indices *found, form_reader &);

/* An expression, valid on entry to the loop, that is true only if no index
   wraps.  */
tree no_wrap_condition (const loop_indices &);

/* FAMILY's start and step in sizetype.  */
tree wide_start (const index_family &family);
tree wide_step (const index_family &family);

#endif
