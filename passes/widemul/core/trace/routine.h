/* A whole function as the tracer reads it: its integer operations, accesses and
   control flow, in SSA form.  It has no pointer into GCC's IR, so it can
   outlive the function's compilation.  */

#ifndef WIDEMUL_ROUTINE_H
#define WIDEMUL_ROUTINE_H

#include "passes/widemul/core/carry.h"

#ifdef __cplusplus
extern "C"
{
#endif

#include "passes/common/core/array.h"

  enum
  {
    WM_DIGIT_BYTES = WM_DIGIT_BITS / CHAR_BIT,
    WM_LIMB_BYTES = WM_LIMB_BITS / CHAR_BIT
  };

  /* A pointer is an unsigned limb.  */
  struct wm_type
  {
    int precision; /* 1 to 64, or 128.  */
    bool is_signed;
  };

  /* Operations are numbered from 1, and 0 is none.  A comparison gives an
     unsigned bit.  An access is unsigned, and of at most one limb.  */
  struct wm_op
  {
    /* The bits of a constant; otherwise an upper bound on the result's.  */
    wm_u128 bits;
    enum wm_opcode opcode;
    struct wm_type type;
    int operands[WM_MAX_OPERANDS];
    /* A call's, or a phi's for each way into its block.  */
    int first_argument, argument_count;
    const struct wm_routine *callee;
    /* The number of a parameter, or of the object of an address.  */
    int number;
    int alignment; /* Of an access, in bytes.  */
    int block;     /* WM_NONE if the value is there from the start.  */
    /* For whoever reads and writes the function: the statement, and the SSA
       name that holds the result, or 0.  */
    int origin, name;
    bool is_pointer, is_restrict, is_volatile, is_used_once;
    /* Of an access: it is to none of the function's locals.  */
    bool is_nonlocal;
    /* GCC does it in one instruction with another, as in a vector.  */
    bool is_extra;
    /* It spells out part of a built-in.  One op of each has GCC's instructions
       for all of them, which are far fewer than for the spelling.  */
    bool is_builtin;
    int builtin_cost;
  };

  enum wm_storage
  {
    WM_LOCAL,
    WM_GLOBAL,
    WM_PASSED /* A parameter or result in memory.  */
  };

  struct wm_object
  {
    enum wm_storage storage;
    uint64_t size; /* 0 if it is not known, or the object may be absent.  */
    /* GCC's name for it.  Only a global's is good in another function.  */
    void *symbol;
    unsigned char *constant; /* Its bytes, if they never change.  */
  };

  /* The ops from FIRST_OP up to END_OP.  A block has either only phis or none,
     and a call, a test or a return is alone in its block.  */
  struct wm_block
  {
    int first_op, end_op;
    /* After a test, the first edge is taken if it holds.  */
    int first_edge, edge_count;
    enum wm_opcode test; /* WM_OPAQUE if there is none.  */
    int tested[2];
    bool returns;
    int result;
    /* The header of its innermost loop, and for a header that of the next;
       WM_NONE if there is none.  */
    int loop, outer_loop;
    /* It dominates the blocks whose intervals lie within its own.  */
    unsigned dominance[2];
    const char *obstacle; /* Why it cannot be traced, or null.  */
    bool is_hot;
    /* Of a header: how often at most the loop should go back, or -1.  */
    int64_t likely_repeats;
  };

  struct wm_edge
  {
    int from, to;
    int argument; /* Of the phis of TO.  */
    /* It is the only way into TO, but for back edges, and can take code.  */
    bool can_start;
  };

  /* Blocks are in reverse postorder, and the first is the entry.  */
  struct wm_routine
  {
    ARRAY_OF (struct wm_op) ops;
    ARRAY_OF (int) arguments;
    ARRAY_OF (struct wm_block) blocks;
    ARRAY_OF (struct wm_edge) edges;
    ARRAY_OF (struct wm_object) objects;
    /* The first ops are the parameters.  */
    int parameter_count;
    int statement_count;
  };

  /* These return the index of what they add.  */
  int wm_add_op (struct wm_routine *, struct wm_op);
  int wm_add_argument (struct wm_routine *, int op);
  int wm_add_block (struct wm_routine *, struct wm_block);
  int wm_add_edge (struct wm_routine *, struct wm_edge);
  int wm_add_object (struct wm_routine *, struct wm_object);
  void wm_routine_release (struct wm_routine *);

  /* Whether BLOCK is in the loop with that HEADER.  All are in WM_NONE.  */
  bool wm_in_loop (const struct wm_routine *, int block, int header);
  bool wm_dominates (const struct wm_routine *, int block, int other);

  /* Sets USED for each op that a block in BLOCKS reads, as an operand or along
     an edge from that block.  Ops that only compute count only if WITH_PURE,
     or if they are used in turn.  */
  void wm_mark_used_ops (const struct wm_routine *, const bool *blocks,
                         bool with_pure, bool *used);

  /* Sets USED for what the phis at the end of EDGE read along it.  */
  void wm_mark_phi_arguments (const struct wm_routine *, int edge, bool *used);

  static inline bool
  wm_is_pure (enum wm_opcode opcode)
  {
    return opcode > WM_OPAQUE && opcode <= WM_REMAINDER;
  }

  static inline bool
  wm_is_comparison (enum wm_opcode opcode)
  {
    return opcode >= WM_LESS && opcode <= WM_NOT_EQUAL;
  }

  /* Of OP, whose operands are FIRST and SECOND.  */
  static inline struct wm_outline
  wm_outline_of (const struct wm_op *op, const struct wm_op *first,
                 const struct wm_op *second)
  {
    struct wm_type type
        = wm_is_comparison (op->opcode) ? first->type : op->type;
    struct wm_outline outline = { op->opcode, type.precision, type.is_signed,
                                  second->opcode == WM_CONSTANT, second->bits };
    return outline;
  }

#ifdef __cplusplus
}
#endif

#endif
