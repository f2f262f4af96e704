/* A function is a few pieces of code, each aimed at some of the passes, with
   control flow around them.  Pieces share their variables.  */

#ifndef FUZZ_PIECES_H
#define FUZZ_PIECES_H

#include "testsuite/fuzz/generator/function.h"

typedef void piece (void);

/* A family's begin_ function may set the types here, and write the helpers
   and declarations that its pieces use.  */
struct signature
{
  unsigned number;
  bool may_overlap, has_floats;
  /* The elements of p and q.  */
  const char *p_type, *q_type;
  /* The case_flag that says what they hold, or null for any bits.  */
  const char *contents;
};
typedef void preparation (struct signature *);

/* indices.c.  */
preparation begin_indices;
piece index_piece;
const char *index_input (struct type);
const char *edge_constant (void);

/* walks.c: indices that start from the bases, and move with the counter.  */
struct walk
{
  /* The counter is null outside a loop.  */
  const char *bases[2], *counter;
};
struct walk begin_walk (bool loops);
void end_walk (const struct walk *);
/* A template for an index, in which $C is the part that differs between
   neighbours.  STRIDE, a power of two, is how far each iteration moves it.  */
const char *walk_form (const struct walk *, int stride);
/* Expands a template in $C.  */
const char *neighbour (const char *form, long offset);

/* extensions.c.  FORM is a template in $V, the value, and $C for the neighbours
   that are used; or null for any.  Needs begin_indices.  */
void write_extensions (const char *value, const char *form);

/* sums.c.  */
preparation begin_sums;
piece sum_piece;

/* wrapping.c.  */
preparation begin_wrapping;
piece wrapping_piece;

/* narrow.c.  */
piece narrow_piece;

/* locals.c.  */
piece local_piece;

/* packed.c.  */
preparation begin_packed;
piece packed_piece;

/* streams.c.  */
piece stream_piece;

/* limbs.c.  */
preparation begin_limbs;
piece limb_piece;
/* Needs only begin_limb_steps.  */
piece limb_loop_piece;

/* nests.c.  */
piece nest_piece;

/* orders.c.  */
piece order_piece;

/* limb-steps.c.  Each writes one of many spellings of an operation on limbs.
 *CARRY, which is null for none, is read and then replaced.  */
void begin_limb_steps (void);
const char *add_limbs (const char *a, const char *b, const char **carry);
const char *subtract_limbs (const char *a, const char *b, const char **carry);
const char *multiply_add (const char *a, const char *b, const char *addend,
                          const char **carry);
void accumulate_product (const char *a, const char *b,
                         const char *const sum[3]);
const char *select_limb (const char *bit, const char *a, const char *b);
const char *limb_input (void);

/* limb-streams.c.  Needs only begin_limb_steps.  */
piece limb_stream_piece;

/* halves.c: products in 32-bit pieces.  The limbs are variables.  */
struct limb_pair
{
  const char *low, *high;
};
struct limb_pair multiply_in_pieces (const char *a, const char *b);
piece halves_piece;

/* wide.c: arithmetic on 128 bits and more.  */
piece wide_piece;

/* words.c: arithmetic on 32-bit limbs.  */
piece word_piece;

/* floats.c.  */
piece float_piece;
const char *float_input (struct type);
/* Returns the variable that holds the result.  */
const char *write_float_operation (struct type);

/* float-arrays.c.  */
preparation begin_float_arrays;
piece float_array_piece;

/* exceptions.c.  */
piece exception_piece;

/* vectors.c.  */
piece vector_piece;
const char *vector_input (struct type);

/* structures.c.  */
preparation begin_structures;
piece structure_piece;

/* vector-arrays.c.  */
piece vector_array_piece;

/* lanes.c: halves, lanes and shuffles.  Needs NEON.  */
piece lane_piece;

/* element-loops.c: scalar loops for the vectorizer.  */
piece element_loop_piece;

/* control.c.  */
void write_region (piece *);
/* Now and then, something that a pass must not move code across.  */
void disturb (void);
/* Runs BODY in a loop of at most MOST trips.  */
void write_counted_loop (piece *body, int most);

static inline const char *
new_input (struct type type)
{
  if (type.lanes)
    return vector_input (type);
  if (type.kind == FLOAT)
    return float_input (type);
  return type.kind == LIMB ? limb_input () : index_input (type);
}

#endif
