/* Lifting: the meaning of each statement in limbs and columns.  */

#ifndef WIDEMUL_LIFT_H
#define WIDEMUL_LIFT_H

#include "passes/widemul/core/graph.h"

/* The result of a statement is congruent to its pair modulo 2^precision.  Up to
   64 bits the high term is zero.  The low term may be negative.  */
struct wm_lifter
{
  struct wm_graph *graph;
  const struct wm_statement *statements;
  struct wm_pair *results;
};

/* lift.c.  Sets the result of STATEMENT.  Returns false if the statement has no
   meaning in columns; its result is then made of inputs.  */
bool wm_lift (struct wm_lifter *, int statement);

/* The same number with a limb as its low term.  */
struct wm_pair wm_normalize (struct wm_graph *, struct wm_pair);

/* Sets *VALUE to a pair that is congruent modulo 2^128 to STATEMENT's result,
   as its type reads it.  Returns false if that would take an extension.  */
bool wm_exact_result (const struct wm_lifter *, int statement,
                      struct wm_pair *value);

/* The same for an operand of USER that is converted to USER's type.  */
bool wm_operand (const struct wm_lifter *, const struct wm_statement *user,
                 int operand, struct wm_pair *value);

/* The limb that is congruent to TERM.  */
wm_term wm_limb (struct wm_graph *, wm_term);

/* A term that is congruent to TERM modulo 2^64, and small if possible.  */
wm_term wm_unwrapped (const struct wm_graph *, wm_term);

/* lift-logic.c: the statements that make and use bits and masks.  */
bool wm_lift_comparison (const struct wm_lifter *, const struct wm_statement *,
                         struct wm_pair *);
bool wm_lift_bitwise (const struct wm_lifter *, const struct wm_statement *,
                      struct wm_pair *);
bool wm_lift_choice (const struct wm_lifter *, const struct wm_statement *,
                     struct wm_pair *);
wm_term wm_choose (struct wm_graph *, wm_term bit, wm_term set, wm_term clear);

/* lift-top-bit.c.  Sets *BIT to the top bit of STATEMENT, of 64 bits, if that
   is the carry or borrow of a sum in its operands.  */
bool wm_top_bit_as_carry (const struct wm_lifter *, int statement,
                          wm_term *bit);

#endif
