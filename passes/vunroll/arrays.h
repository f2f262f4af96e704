/* The local arrays and structures of a function, and where it mentions them. */

#ifndef OPFUSE_VUNROLL_ARRAYS_H
#define OPFUSE_VUNROLL_ARRAYS_H

#include "passes/vunroll/selects.h"
#include "passes/vunroll/values.h"

struct mention
{
  enum kind_type
  {
    LOAD,    /* Into a register.  */
    STORE,   /* From one.  */
    COPY,    /* Either side of a copy of memory, or a fill with zeros.  */
    OPERAND, /* An argument or a result, by value.  */
    ESCAPE,  /* A call gets its address.  */
    PIN      /* Anything else, which keeps it in memory.  */
  };

  kind_type kind;
  tree variable;
  gimple *stmt;
  /* The operand of STMT; for a phi, the argument.  */
  unsigned operand;
  /* The bytes that are accessed.  */
  unsigned HOST_WIDE_INT offset, size;
};

/* Appends the mentions that STMT, which may be a phi, makes of variables that
   might be kept in registers.  A statement that only computes an address that
   KNOWN can follow makes none.  */
void find_mentions (gimple *stmt, values &known, vec<mention> *);

/* The same for the whole function, with each block's in order.  */
void find_all_mentions (values &known, vec<mention> *);

/* The type of the first vector in TYPE, if it starts with one.  */
tree first_vector_in (tree type);

/* The type of the vectors into which MENTIONS, all of one variable, divide it;
   or null.  Pins are ignored.  */
tree element_type_for (const vec<mention> &mentions, block_set &select_arms);

/* Drops those MENTIONS that come after the variable's address has escaped.
   Returns false if, for one of them, that depends on the path.  */
bool drop_escaped (vec<mention> *mentions);

#endif
