/* The stage that writes two kinds of 128-bit operation as products of limbs:

   - division and remainder by a constant, which would call libgcc;
   - __builtin_mul_overflow with a one-limb factor, which would branch twice. */

#include "passes/widemul/block.h"
#include "passes/widemul/limbs.h"
#include "passes/widemul/reciprocal.h"
#include "passes/widemul/stages.h"
#include "plugin/report.h"

namespace
{

/* The last division of the block, for a remainder that goes with it.  */
struct division
{
  tree dividend, divisor, quotient;
};

bool
wide_integer_p (tree type)
{
  return TREE_CODE (type) == INTEGER_TYPE
         && TYPE_PRECISION (type) == WM_WIDE_BITS;
}

bool
power_of_two_p (wm_u128 number)
{
  return (number & (number - 1)) == 0;
}

/* See reciprocal.c.  */
tree
unsigned_quotient (limb_writer &writer, tree dividend, wm_u128 divisor)
{
  if (power_of_two_p (divisor))
    return writer.shift (RSHIFT_EXPR, wide_type (), dividend,
                         tree_log2 (wide_constant (divisor)));
  wm_reciprocal reciprocal = wm_reciprocal_of (divisor);
  auto_vec<tree, 4> a, b, sum;
  writer.split (dividend, &a);
  writer.split (wide_constant (reciprocal.multiplier), &b);
  writer.split (wide_constant (reciprocal.addend), &sum);
  writer.split (wide_constant (0), &sum);
  writer.multiply_add (&sum, a, b);
  return writer.shift (RSHIFT_EXPR, wide_type (), writer.join (sum[2], sum[3]),
                       reciprocal.shift);
}

/* VALUE where MASK is 0, and its negation where MASK is -1.  */
tree
negate_if (limb_writer &writer, tree value, tree mask)
{
  return writer.binary (MINUS_EXPR, wide_type (),
                        writer.binary (BIT_XOR_EXPR, wide_type (), value, mask),
                        mask);
}

/* Division truncates, so a signed one is that of the magnitudes, which as
   unsigned numbers cannot overflow.  */
tree
quotient (limb_writer &writer, tree dividend, tree divisor, wm_u128 magnitude)
{
  tree type = TREE_TYPE (dividend);
  if (TYPE_UNSIGNED (type))
    return unsigned_quotient (writer, dividend, magnitude);
  tree sign = writer.shift (RSHIFT_EXPR, type, dividend, WM_WIDE_BITS - 1);
  tree result = unsigned_quotient (writer, negate_if (writer, dividend, sign),
                                   magnitude);
  if (tree_int_cst_sgn (divisor) < 0)
    sign = writer.binary (BIT_XOR_EXPR, type, sign, build_minus_one_cst (type));
  return negate_if (writer, result, sign);
}

void
lower_division (gassign *stmt, division *last)
{
  tree dividend = gimple_assign_rhs1 (stmt),
       divisor = gimple_assign_rhs2 (stmt);
  if (!wide_integer_p (TREE_TYPE (dividend))
      || TREE_CODE (divisor) != INTEGER_CST
      || stmt_references_abnormal_ssa_name (stmt))
    return;
  wm_u128 bits = max_bits (divisor),
          magnitude = tree_int_cst_sgn (divisor) < 0 ? -bits : bits;
  /* GCC has inline code for these.  */
  if (power_of_two_p (magnitude)
          ? magnitude <= INT64_MAX || TYPE_UNSIGNED (TREE_TYPE (divisor))
          : wm_divides_by_digit_sum (bits))
    return;
  if (optimize_bb_for_size_p (gimple_bb (stmt)))
    {
      report_refusal (
          stmt,
          "a 128-bit division stays a call: this code is optimized for size");
      return;
    }
  if (!claim_rewrite (stmt, "128-bit division by a constant, as a product"))
    return;

  limb_writer writer (stmt);
  if (last->dividend != dividend
      || !tree_int_cst_equal (last->divisor, divisor))
    *last = { dividend, divisor,
              quotient (writer, dividend, divisor, magnitude) };
  tree result = last->quotient;
  if (gimple_assign_rhs_code (stmt) == TRUNC_MOD_EXPR)
    {
      /* An unsigned remainder below 2^64 needs only the low limbs.  */
      tree type
          = TYPE_UNSIGNED (TREE_TYPE (dividend)) && magnitude <= UINT64_MAX
                ? limb_type ()
                : wide_type ();
      result = writer.binary (MINUS_EXPR, type, dividend,
                              writer.binary (MULT_EXPR, type, result, divisor));
    }
  replace_assignment (stmt, writer, result);
}

/* The number of limbs that VALUE needs, or 0 if it may be negative.  */
int
unsigned_limbs (tree value)
{
  if (TREE_CODE (value) == INTEGER_CST ? tree_int_cst_sgn (value) < 0
                                       : !TYPE_UNSIGNED (TREE_TYPE (value)))
    return 0;
  if (TREE_CODE (TREE_TYPE (value)) != INTEGER_TYPE
      || precision_of (value) > WM_WIDE_BITS)
    return 0;
  return max_bits (value) > UINT64_MAX ? 2 : 1;
}

/* Two limbs times one make three, and the third is the overflow.  With two
   limbs in each factor, or with signs, GCC's branches skip more work than they
   cost.  */
void
lower_checked_product (gimple *call)
{
  tree both = gimple_call_lhs (call), a = gimple_call_arg (call, 0),
       b = gimple_call_arg (call, 1);
  if (!both || TREE_CODE (both) != SSA_NAME
      || !wide_integer_p (TREE_TYPE (TREE_TYPE (both)))
      || stmt_references_abnormal_ssa_name (call))
    return;
  tree type = TREE_TYPE (TREE_TYPE (both));
  if (unsigned_limbs (a) == 1)
    std::swap (a, b);
  auto_vec<gimple *> parts;
  if (!TYPE_UNSIGNED (type) || unsigned_limbs (a) != 2
      || unsigned_limbs (b) != 1 || !find_parts (both, &parts))
    {
      report_refusal (call, "a checked product is left to GCC unless it is "
                            "unsigned and one factor fits 64 bits");
      return;
    }
  if (!claim_rewrite (call, "checked 128-bit product without branches"))
    return;

  limb_writer writer (call);
  auto_vec<tree, 3> wide, narrow, product;
  writer.split (a, &wide);
  narrow.quick_push (writer.convert (limb_type (), b));
  for (int i = 0; i < 3; i++)
    product.quick_push (build_zero_cst (limb_type ()));
  writer.multiply_add (&product, wide, narrow);
  tree result = writer.join (product[0], product[1]);
  tree overflow = gimple_build (&writer.sequence, writer.location, NE_EXPR,
                                boolean_type_node, product[2],
                                build_zero_cst (limb_type ()));
  writer.insert_in_place_of (call);
  for (gimple *part : parts)
    {
      limb_writer conversion (part);
      replace_assignment (
          part, conversion,
          gimple_assign_rhs_code (part) == REALPART_EXPR ? result : overflow);
    }
}

} // namespace

unsigned
lower_wide_operations (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    {
      division last = {};
      for (gimple_stmt_iterator it = gsi_start_bb (bb); !gsi_end_p (it);
           gsi_next (&it))
        {
          gassign *assign = dyn_cast<gassign *> (gsi_stmt (it));
          if (assign
              && (gimple_assign_rhs_code (assign) == TRUNC_DIV_EXPR
                  || gimple_assign_rhs_code (assign) == TRUNC_MOD_EXPR))
            lower_division (assign, &last);
          else if (gimple_call_internal_p (gsi_stmt (it), IFN_MUL_OVERFLOW))
            lower_checked_product (gsi_stmt (it));
        }
    }
  return 0;
}
