/* Bounds on the lanes of a value, to prove that an addition does not wrap or
   that a clamp needs only one side.  Nothing is assumed from the language: code
   with intrinsics wraps signed vectors freely.  */

#include "passes/mdmatch/graph.h"

#if OPFUSE_AARCH64

namespace mdmatch
{

namespace
{

const unsigned MAX_DEPTH = 8;

struct range
{
  widest_int low, high;
};

range
whole_range (machine_mode mode, signop sign)
{
  unsigned bits = GET_MODE_UNIT_PRECISION (mode);
  return { widest_int::from (wi::min_value (bits, sign), sign),
           widest_int::from (wi::max_value (bits, sign), sign) };
}

bool
contains_p (const range &outer, const range &inner)
{
  return wi::les_p (outer.low, inner.low) && wi::les_p (inner.high, outer.high);
}

range
product (const range &a, const range &b)
{
  widest_int corners[]
      = { a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high };
  range result = { corners[0], corners[0] };
  for (const widest_int &corner : corners)
    result = { wi::smin (result.low, corner), wi::smax (result.high, corner) };
  return result;
}

range lane_range (const value *, machine_mode, signop, unsigned depth);

/* A range that has, for each lane of V, a number congruent to it.  */
range
unwrapped_range (const value *v, machine_mode mode, signop sign, unsigned depth)
{
  auto operand = [&] (unsigned i, signop as) {
    const value *x = v->operands[i];
    return lane_range (x, x->mode != VOIDmode ? x->mode : mode, as, depth - 1);
  };
  if (rtx number = uniform_integer (v))
    {
      widest_int n = widest_int::from (
          wi::shwi (INTVAL (number), GET_MODE_UNIT_PRECISION (mode)), sign);
      return { n, n };
    }

  switch (depth ? v->code : UNKNOWN)
    {
    case VEC_DUPLICATE:
    case VEC_SELECT:
      return operand (0, sign);

    case SIGN_EXTEND:
      return operand (0, SIGNED);

    case ZERO_EXTEND:
      return operand (0, UNSIGNED);

    case PLUS:
    case MINUS:
    case MULT:
      {
        range a = operand (0, sign), b = operand (1, sign);
        if (v->code == PLUS)
          return { a.low + b.low, a.high + b.high };
        if (v->code == MINUS)
          return { a.low - b.high, a.high - b.low };
        return product (a, b);
      }

    case AND:
      return { 0, wi::smin (operand (0, UNSIGNED).high,
                            operand (1, UNSIGNED).high) };

    case ASHIFTRT:
    case LSHIFTRT:
      if (rtx count = uniform_integer (v->operands[1]))
        if (UINTVAL (count) < GET_MODE_UNIT_PRECISION (mode))
          {
            range a = operand (0, v->code == ASHIFTRT ? SIGNED : UNSIGNED);
            return { wi::arshift (a.low, UINTVAL (count)),
                     wi::arshift (a.high, UINTVAL (count)) };
          }
      break;

    default:
      break;
    }
  return whole_range (mode, sign);
}

/* The range of the lanes of V, which has MODE, when they are read as SIGN.  */
range
lane_range (const value *v, machine_mode mode, signop sign, unsigned depth)
{
  range whole = whole_range (mode, sign);
  range found = unwrapped_range (v, mode, sign, depth);
  return contains_p (whole, found) ? found : whole;
}

} // namespace

bool
lanes_within_p (const value *x, HOST_WIDE_INT low, HOST_WIDE_INT high)
{
  return INTEGRAL_MODE_P (x->mode)
         && contains_p ({ low, high },
                        lane_range (x, x->mode, SIGNED, MAX_DEPTH));
}

bool
lanes_add_exactly_p (const value *x, const value *y, signop sign)
{
  machine_mode mode = x->mode;
  if (!INTEGRAL_MODE_P (mode))
    return false;
  range a = lane_range (x, mode, sign, MAX_DEPTH);
  range b = lane_range (y, mode, sign, MAX_DEPTH);
  return contains_p (whole_range (mode, sign),
                     { a.low + b.low, a.high + b.high });
}

} // namespace mdmatch

#endif
