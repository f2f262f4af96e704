/* What the target can do in one address or one instruction.  */

#ifndef OPFUSE_TARGET_H
#define OPFUSE_TARGET_H

#include "plugin/gcc-api.h"

/* Whether addresses have the 64 bits that the analysis computes in, and its
   costs are those that the user cares for.  */
bool target_suits_addresses_p ();

/* A register that is extended from FROM_BITS, unless that is 0, then shifted
   left by SHIFT, and then perhaps NEGATED.  */
struct operand_shape
{
  unsigned from_bits;
  bool is_signed;
  unsigned shift;
  bool negated;
};

/* Whether a base register, plus INDEX if it is not null, plus OFFSET, can be
   the address of REF.  */
bool target_address_p (tree ref, const operand_shape *index, int64_t offset);

/* Whether one instruction on BITS bits computes: an operand of some shape; a
   register plus such an operand; a register plus a constant; a register plus a
   product.  */
bool target_operand_p (unsigned bits, const operand_shape &);
bool target_add_p (unsigned bits, const operand_shape &);
bool target_add_constant_p (unsigned bits, int64_t);
bool target_multiply_add_p (unsigned bits);

/* Whether two adjacent accesses of SIZE bytes can be one instruction.  */
bool target_pairs_p (int64_t size);

/* Whether A and B, which lies DISTANCE above it, are near enough to share a
   base.  */
bool target_near_p (tree a, tree b, int64_t distance);

/* Whether NAME lives in a general register.  */
bool integer_register_p (tree name);

/* Whether a loop can keep that many VALUES in general registers, and still have
   enough for its temporaries.  */
bool target_can_keep_p (unsigned values);

#endif
