/* Operations on whole arrays, as operations on limbs: copies, fills, and the
   products of wide _BitInts.  All loads come first, since the result may
   overlap an operand.  */

#include "passes/widemul/core/trace/trace.h"

enum
{
  MAX_LIMBS = 64,
  MAX_FACTOR_LIMBS = 16,
  /* What libgcc spends, at the least, on a call and on a product of limbs.  */
  CALL_COST = 60,
  LIBRARY_PRODUCT_COST = 6
};

/* An array of limbs.  */
struct number
{
  int limbs[MAX_LIMBS];
  int count;
  int sign; /* A mask, if it is signed.  */
};

struct array_access
{
  struct wm_trace *trace;
  struct wm_op limb;
};

static int
small (struct wm_trace *trace, int value)
{
  return wm_known (trace, wm_limb_type, value);
}

/* GCC moves two limbs at a time.  */
static int
limb_address (struct array_access *access, int array, int index)
{
  access->limb.is_extra = index % 2;
  return wm_compute (access->trace, WM_ADD, wm_limb_type, array,
                     small (access->trace, index * WM_LIMB_BYTES));
}

static void
load_limbs (struct array_access *access, int array, struct number *number)
{
  for (int i = 0; i < number->count; i++)
    number->limbs[i] = wm_load (access->trace, limb_address (access, array, i),
                                &access->limb);
}

static void
store_limbs (struct array_access *access, int array,
             const struct number *number)
{
  for (int i = 0; i < number->count; i++)
    wm_store (access->trace, limb_address (access, array, i), number->limbs[i],
              &access->limb);
}

static int
sign_mask (struct wm_trace *trace, int limb)
{
  const struct wm_type signed_limb = { WM_LIMB_BITS, true };
  return wm_compute (trace, WM_SHIFT_RIGHT, signed_limb, limb,
                     small (trace, WM_LIMB_BITS - 1));
}

static int64_t
magnitude (int64_t bits)
{
  return bits < 0 ? -bits : bits;
}

static int64_t
limbs_for (int64_t bits)
{
  return (magnitude (bits) + WM_LIMB_BITS - 1) / WM_LIMB_BITS;
}

/* A negative number of BITS means a signed factor.  Those above it are
   unspecified.  Only the limbs below LIMIT matter.  */
static void
load_factor (struct array_access *access, int array, int64_t bits, int limit,
             struct number *factor)
{
  struct wm_trace *trace = access->trace;
  *factor = (struct number){ .count = limbs_for (bits) < limit
                                          ? (int)limbs_for (bits)
                                          : limit };
  load_limbs (access, array, factor);
  if (factor->count < limbs_for (bits))
    return;
  const struct wm_type type = { WM_LIMB_BITS, bits < 0 };
  int padding
      = small (trace, factor->count * WM_LIMB_BITS - (int)magnitude (bits));
  int *top = &factor->limbs[factor->count - 1];
  *top = wm_compute (trace, WM_SHIFT_LEFT, wm_limb_type, *top, padding);
  *top = wm_convert (trace, wm_limb_type,
                     wm_compute (trace, WM_SHIFT_RIGHT, type, *top, padding));
  factor->sign = bits < 0 ? sign_mask (trace, *top) : 0;
}

static void
add_rows (struct wm_trace *trace, struct number *sum, const struct number *a,
          const struct number *b)
{
  for (int row = 0; row < b->count; row++)
    {
      int carry = small (trace, 0), at = row;
      for (; at < row + a->count && at < sum->count; at++)
        {
          int total = wm_compute (trace, WM_MULTIPLY, wm_wide_type,
                                  a->limbs[at - row], b->limbs[row]);
          total
              = wm_compute (trace, WM_ADD, wm_wide_type, total, sum->limbs[at]);
          total = wm_compute (trace, WM_ADD, wm_wide_type, total, carry);
          sum->limbs[at] = wm_convert (trace, wm_limb_type, total);
          carry = wm_high_limb (trace, total);
          trace->tally.overhead += LIBRARY_PRODUCT_COST;
        }
      if (at < sum->count)
        sum->limbs[at] = carry;
    }
}

/* A signed factor of n limbs is its unsigned reading, less 2^(64 n) if it is
   negative.  So OTHER, shifted that far, is then taken off.  */
static void
correct_for_sign (struct wm_trace *trace, struct number *product,
                  const struct number *factor, const struct number *other)
{
  int borrow = small (trace, 0);
  for (int at = factor->count; factor->sign && at < product->count; at++)
    {
      int masked = wm_compute (trace, WM_AND, wm_limb_type,
                               other->limbs[at - factor->count], factor->sign);
      int rest = wm_compute (trace, WM_SUBTRACT, wm_wide_type,
                             product->limbs[at], masked);
      rest = wm_compute (trace, WM_SUBTRACT, wm_wide_type, rest, borrow);
      product->limbs[at] = wm_convert (trace, wm_limb_type, rest);
      int high = wm_high_limb (trace, rest);
      borrow = wm_compute (trace, WM_AND, wm_limb_type, high, small (trace, 1));
    }
}

/* The result and the two factors are each an address and a number of bits.  */
static void
multiply (struct array_access *access, const int *arguments)
{
  struct wm_trace *trace = access->trace;
  int64_t bits[3];
  for (int i = 0; i < 3; i++)
    {
      const struct wm_node *width = &trace->nodes.at[arguments[2 * i + 1]];
      bits[i] = width->op.opcode == WM_CONSTANT ? (int32_t)width->facts.min : 0;
      int64_t used = limbs_for (bits[i]) < limbs_for (bits[0])
                         ? limbs_for (bits[i])
                         : limbs_for (bits[0]);
      if (!used || used > (i ? 1 : 2) * MAX_FACTOR_LIMBS)
        {
          wm_give_up (trace, "a factor has more than 1024 bits, or the result "
                             "more than 2048");
          return;
        }
    }

  int count = (int)limbs_for (bits[0]);
  struct number a, b;
  load_factor (access, arguments[2], bits[1], count, &a);
  load_factor (access, arguments[4], bits[2], count, &b);
  struct number product
      = { .count = a.count + b.count < count ? a.count + b.count : count };
  for (int i = 0; i < product.count; i++)
    product.limbs[i] = small (trace, 0);
  add_rows (trace, &product, &a, &b);
  correct_for_sign (trace, &product, &a, &b);
  correct_for_sign (trace, &product, &b, &a);

  int extension = a.sign || b.sign
                      ? sign_mask (trace, product.limbs[product.count - 1])
                      : small (trace, 0);
  while (product.count < count)
    product.limbs[product.count++] = extension;
  store_limbs (access, arguments[0], &product);
  trace->tally.overhead += CALL_COST;
  trace->tally.products++;
}

void
wm_trace_array_op (struct wm_trace *trace, const struct wm_op *op,
                   const int *operands)
{
  struct array_access access
      = { trace, { .type = wm_limb_type, .alignment = op->alignment } };
  if (op->opcode == WM_MULTIPLY_MEMORY)
    {
      multiply (&access, operands);
      return;
    }

  wm_u128 size = wm_op_of (trace, operands[2])->bits;
  bool fills = op->opcode == WM_FILL_MEMORY;
  if (!wm_is_constant (trace, operands[2]) || size % WM_LIMB_BYTES
      || size > MAX_LIMBS * WM_LIMB_BYTES
      || (fills && !wm_is_constant (trace, operands[1])))
    {
      wm_give_up (trace, "it copies or fills other than a few whole limbs");
      return;
    }
  struct number number = { .count = (int)(size / WM_LIMB_BYTES) };
  uint8_t byte = (uint8_t)wm_op_of (trace, operands[1])->bits;
  for (int i = 0; fills && i < number.count; i++)
    number.limbs[i] = wm_known (trace, wm_limb_type, UINT64_MAX / 255 * byte);
  if (!fills)
    load_limbs (&access, operands[1], &number);
  store_limbs (&access, operands[0], &number);
}
