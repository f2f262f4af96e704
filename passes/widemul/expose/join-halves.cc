/* The stage that replaces 32-bit pieces by one product; halves.c has the proof.
 */

#include "passes/widemul/expose/join-halves.h"
#include "passes/common/dead-code.h"
#include "passes/widemul/core/lower/halves.h"
#include "passes/widemul/gimple/block.h"
#include "passes/widemul/gimple/limbs.h"
#include "passes/widemul/stages.h"
#include "plugin/report.h"

namespace
{

bool
same_product_p (const wm_joined_product &x, const wm_joined_product &y)
{
  return x.a == y.a && x.b == y.b && x.constant == y.constant;
}

/* The bits of VALUE, whatever its sign, as a limb.  */
tree
as_limb (limb_writer &writer, tree value)
{
  return writer.convert (
      limb_type (),
      writer.convert (
          build_nonstandard_integer_type (precision_of (value), true), value));
}

/* PRODUCT is null, or the whole product from an earlier call.  Returns that. */
tree
commit_joined (const limb_block &block, const wm_joined_product &joined,
               tree product)
{
  gimple *stmt = SSA_NAME_DEF_STMT (block.values[joined.statement]);
  if (!claim_rewrite (stmt, "32-bit pieces are the %s half of one product",
                      joined.high ? "high" : "low"))
    return product;
  limb_writer writer (stmt);
  if (!product)
    {
      tree a = as_limb (writer, block.values[joined.a]);
      tree b = joined.b == WM_NONE ? wide_constant (joined.constant)
                                   : as_limb (writer, block.values[joined.b]);
      product = writer.binary (MULT_EXPR, wide_type (), a, b);
    }
  tree value = joined.high ? writer.shift (RSHIFT_EXPR, wide_type (), product,
                                           WM_LIMB_BITS)
                           : product;
  for (int i = 0; i < joined.extra_count; i++)
    value = writer.binary (
        joined.extras[i].subtracted ? MINUS_EXPR : PLUS_EXPR, limb_type (),
        value, as_limb (writer, block.values[joined.extras[i].statement]));
  replace_assignment (stmt, writer, value);
  return product;
}

} // namespace

void
join_halves_in_block (basic_block bb, bool is_last)
{
  limb_block block;
  read_block (bb, &block);
  auto_vec<int> products;
  for (unsigned at = 0; at < block.code.length (); at++)
    if (block.operations[at].opcode == WM_MULTIPLY
        && precision_of (gimple_assign_lhs (block.code[at])) == WM_LIMB_BITS)
      products.safe_push (at);
  if (products.length () < WM_MIN_PIECES)
    return;
  transcribe_block (&block, &products);

  auto_vec<wm_joined_product> found;
  found.safe_grow (block.statements.length ());
  int count = wm_join_halves (block.statements.address (),
                              block.statements.length (), found.address ());
  tree product = NULL_TREE;
  auto_bitmap unused;
  for (int i = 0; i < count; i++)
    {
      mark_used_names (SSA_NAME_DEF_STMT (block.values[found[i].statement]),
                       unused);
      product = commit_joined (
          block, found[i],
          i && same_product_p (found[i - 1], found[i]) ? product : NULL_TREE);
    }
  if (is_last)
    remove_unused_names (unused);
}

unsigned
join_half_products (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    join_halves_in_block (bb, false);
  return 0;
}
