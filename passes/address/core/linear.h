/* Linear forms of integer values, and the proofs that narrow arithmetic does
   not wrap.  This is the analysis behind extdist and gepsplit.  */

#ifndef OPFUSE_LINEAR_H
#define OPFUSE_LINEAR_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C"
{
#endif

  enum
  {
    LINEAR_PRECISION = 64,
    LINEAR_MAX_TERMS = 6
  };

  /* COEFFICIENT * LEAF, or COEFFICIENT * LEAF * FACTOR if FACTOR is not zero.
     Leaves are numbered from 1.  Each stands for a value, read with the sign of
     its own type.  FACTOR <= LEAF.  */
  struct linear_term
  {
    uint32_t leaf, factor;
    uint64_t coefficient;
  };

  /* A sum modulo 2^64.  The terms are sorted and have no zero coefficient, so
     equal sums look alike.  */
  struct linear_form
  {
    unsigned count;
    struct linear_term terms[LINEAR_MAX_TERMS];
    uint64_t constant;
  };

  /* The integers from MIN to MAX.  INT64_MIN and INT64_MAX mean "no bound".  */
  struct linear_range
  {
    int64_t min, max;
  };

  /* Types of LINEAR_PRECISION bits are "wide", and the others "narrow".  */
  struct linear_type
  {
    unsigned precision;
    bool is_signed;
  };

  /* What is known of a value.  */
  struct linear_value
  {
    struct linear_type type;
    struct linear_range range;
    uint64_t possible_bits;
    /* The value itself, modulo 2^64.  */
    struct linear_form exact;
    /* Whether EXACT came from the operands, and is not just a leaf.  */
    bool opened;
    /* Whether no form could hold the result of its operation.  */
    bool too_complex;
    /* What the value would be had nothing wrapped: an integer in LOOSE_RANGE
       that equals LOOSE modulo 2^64, and the value modulo 2^precision.  */
    struct linear_form loose;
    struct linear_range loose_range;
  };

  enum linear_operator
  {
    LINEAR_CONVERT,
    LINEAR_ADD,
    LINEAR_SUBTRACT,
    LINEAR_MULTIPLY,
    /* Inclusive or exclusive.  */
    LINEAR_OR
  };

  struct linear_form linear_term_form (struct linear_term);

  /* Adds SCALE * ADDEND to SUM.  Returns false, leaving SUM alone, if that
     needs too many terms.  */
  bool linear_add (struct linear_form *sum, const struct linear_form *addend,
                   uint64_t scale);

  /* Whether two forms have the same terms, and a hash to match.  */
  bool linear_same_terms (const struct linear_form *,
                          const struct linear_form *);
  uint32_t linear_hash_terms (const struct linear_form *);

  struct linear_range linear_type_range (struct linear_type);

  /* The value of TYPE whose bits are the low bits of BITS.  */
  struct linear_value linear_constant (struct linear_type type, uint64_t bits);

  /* A value of which only the type is known.  */
  struct linear_value linear_leaf (struct linear_type, uint32_t leaf);

  /* Records that VALUE lies in RANGE and sets no bit outside POSSIBLE_BITS.  */
  void linear_restrict (struct linear_value *value, struct linear_range range,
                        uint64_t possible_bits);

  /* Records that RESULT, so far a leaf, is A OP B.  B is ignored for a
     conversion.  The operands of other operators have RESULT's precision, or
     RESULT is wide.  */
  void linear_define (struct linear_value *result, enum linear_operator op,
                      const struct linear_value *a,
                      const struct linear_value *b);

  /* Whether VALUE is a leaf only for want of a proof.  */
  bool linear_may_wrap (const struct linear_value *value);

  /* Whether START + STEP * N + K fits in TYPE for all the values in the ranges,
     N from 0 to MAX_STEPS and K from 0 to SPREAD.  */
  bool linear_walk_fits (struct linear_type type, struct linear_range start,
                         struct linear_range step, int64_t max_steps,
                         int64_t spread);

#ifdef __cplusplus
}
#endif

#endif
