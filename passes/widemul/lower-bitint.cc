/* The stage that writes products of wide _BitInts as rows of limb products.

   GCC has lowered them to .MULBITINT (r, r_bits, a, a_bits, b, b_bits), which
   would call libgcc.  The arguments point to limbs, and a negative number of
   bits means a signed operand.  Bits above that number are unspecified, in
   operands and result alike.

   A signed operand of n limbs is its unsigned reading minus 2^(64 n) if it is
   negative.  So the product is the unsigned one, less each operand shifted by
   the length of the other where that is negative.  */

#include "passes/widemul/limbs.h"
#include "passes/widemul/stages.h"
#include "plugin/report.h"

namespace
{

const unsigned MAX_OPERAND_BITS = 1024;
const unsigned MAX_RESULT_BITS = 2 * MAX_OPERAND_BITS;
const int RESULT = 0, FIRST = 2, SECOND = 4;

struct bitint_operand
{
  auto_vec<tree> limbs;
  tree sign = NULL_TREE; /* A mask, if the operand is signed.  */
};

HOST_WIDE_INT
signed_bits (gimple *call, int argument)
{
  return tree_to_shwi (gimple_call_arg (call, argument + 1));
}

unsigned
limb_count (gimple *call, int argument)
{
  return CEIL (absu_hwi (signed_bits (call, argument)), WM_LIMB_BITS);
}

/* Like libgcc's, these accesses may alias anything.  */
tree
limb_in_memory (gimple *call, int argument, unsigned index)
{
  tree offset = build_int_cst (build_pointer_type (char_type_node),
                               index * sizeof (uint64_t));
  return fold_build2 (MEM_REF, limb_type (),
                      unshare_expr (gimple_call_arg (call, argument)), offset);
}

void
append_access (limb_writer &writer, tree destination, tree source)
{
  gassign *access = gimple_build_assign (destination, source);
  gimple_set_location (access, writer.location);
  gimple_seq_add_stmt (&writer.sequence, access);
}

tree
sign_mask (limb_writer &writer, tree limb)
{
  return writer.convert (
      limb_type (),
      writer.shift (RSHIFT_EXPR, intDI_type_node, limb, WM_LIMB_BITS - 1));
}

void
load_operand (limb_writer &writer, gimple *call, int argument,
              bitint_operand *operand)
{
  unsigned count = limb_count (call, argument);
  for (unsigned i = 0; i < MIN (count, limb_count (call, RESULT)); i++)
    {
      operand->limbs.safe_push (make_ssa_name (limb_type ()));
      append_access (writer, operand->limbs.last (),
                     limb_in_memory (call, argument, i));
    }
  if (operand->limbs.length () < count)
    return;

  bool is_signed = signed_bits (call, argument) < 0;
  int padding = count * WM_LIMB_BITS - absu_hwi (signed_bits (call, argument));
  tree &top = operand->limbs.last ();
  top = writer.shift (LSHIFT_EXPR, limb_type (), top, padding);
  top = writer.convert (
      limb_type (),
      writer.shift (RSHIFT_EXPR, is_signed ? intDI_type_node : limb_type (),
                    top, padding));
  if (is_signed)
    operand->sign = sign_mask (writer, top);
}

/* Subtracts OTHER, shifted by the length of OPERAND, if OPERAND is negative. */
void
correct_for_sign (limb_writer &writer, limb_vec *product,
                  const bitint_operand &operand, const bitint_operand &other)
{
  tree borrow = build_zero_cst (limb_type ());
  for (unsigned start = operand.limbs.length (), at = start;
       operand.sign && at < product->length (); at++)
    {
      tree masked = writer.binary (BIT_AND_EXPR, limb_type (),
                                   other.limbs[at - start], operand.sign);
      tree difference
          = writer.binary (MINUS_EXPR, wide_type (), (*product)[at], masked);
      auto_vec<tree, 2> halves;
      writer.split (
          writer.binary (MINUS_EXPR, wide_type (), difference, borrow),
          &halves);
      (*product)[at] = halves[0];
      borrow = writer.binary (BIT_AND_EXPR, limb_type (), halves[1],
                              build_one_cst (limb_type ()));
    }
}

/* All loads come first, since the result may overlap the operands.  */
void
write_product (gimple *call)
{
  limb_writer writer (call);
  bitint_operand a, b;
  load_operand (writer, call, FIRST, &a);
  bool square = operand_equal_p (gimple_call_arg (call, FIRST),
                                 gimple_call_arg (call, SECOND))
                && signed_bits (call, FIRST) == signed_bits (call, SECOND);
  if (square)
    {
      b.limbs.safe_splice (a.limbs);
      b.sign = a.sign;
    }
  else
    load_operand (writer, call, SECOND, &b);

  unsigned count = limb_count (call, RESULT);
  tree zero = build_zero_cst (limb_type ());
  auto_vec<tree> product;
  while (product.length () < MIN (count, a.limbs.length () + b.limbs.length ()))
    product.safe_push (zero);
  writer.multiply_add (&product, a.limbs, b.limbs);
  correct_for_sign (writer, &product, a, b);
  correct_for_sign (writer, &product, b, a);

  tree extension
      = a.sign || b.sign ? sign_mask (writer, product.last ()) : zero;
  for (unsigned i = 0; i < count; i++)
    append_access (writer, limb_in_memory (call, RESULT, i),
                   i < product.length () ? product[i] : extension);
  writer.insert_in_place_of (call);
}

/* The reason to keep CALL, or null.  */
const char *
obstacle (gimple *call)
{
  for (int argument : { RESULT, FIRST, SECOND })
    if (!tree_fits_shwi_p (gimple_call_arg (call, argument + 1))
        || signed_bits (call, argument) == 0)
      return "its widths are not known";
  unsigned result = limb_count (call, RESULT) * WM_LIMB_BITS;
  for (int argument : { FIRST, SECOND })
    if (MIN (result, absu_hwi (signed_bits (call, argument))) > MAX_OPERAND_BITS
        || result > MAX_RESULT_BITS)
      return "an operand has more than 1024 bits, or the result more than 2048";
  if (optimize_bb_for_size_p (gimple_bb (call)))
    return "this code is optimized for size";
  if (flag_sanitize || BYTES_BIG_ENDIAN || cfun->can_throw_non_call_exceptions)
    return "sanitizers, -fnon-call-exceptions and big-endian targets are not "
           "served";
  return nullptr;
}

} // namespace

unsigned
lower_bitint_products (function *fn)
{
  bool changed = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (gimple_stmt_iterator it = gsi_start_bb (bb); !gsi_end_p (it);
         gsi_next (&it))
      {
        gimple *call = gsi_stmt (it);
        if (!bitint_product_p (call))
          continue;
        if (const char *reason = obstacle (call))
          report_refusal (call, "a _BitInt product stays a call: %s", reason);
        else if (claim_rewrite (
                     call, "_BitInt product of %u by %u limbs, inline",
                     limb_count (call, FIRST), limb_count (call, SECOND)))
          {
            write_product (call);
            unlink_stmt_vdef (call);
            gsi_replace (&it, gimple_build_nop (), true);
            release_defs (call);
            changed = true;
          }
      }
  if (!changed)
    return 0;
  mark_virtual_operands_for_renaming (fn);
  return TODO_update_ssa | TODO_update_address_taken;
}
