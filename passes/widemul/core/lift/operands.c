/* Reading the results of lifted statements in other types.  */

#include "passes/widemul/core/lift/operands.h"

wm_term
wm_limb (struct wm_graph *graph, wm_term term)
{
  return wm_add (graph, WM_ADDENDS (term)).low;
}

wm_term
wm_unwrapped (const struct wm_graph *graph, wm_term term)
{
  if (wm_kind_of (graph, term) != WM_SUM)
    return term;
  const struct wm_column *column = wm_column_of (graph, term);
  return column->terms.count == 1 && wm_is_small (column->total)
             ? wm_signed_as (term, column->terms.at[0])
             : term;
}

struct wm_pair
wm_normalize (struct wm_graph *graph, struct wm_pair pair)
{
  struct wm_pair low = wm_add (graph, WM_ADDENDS (pair.low));
  return (struct wm_pair){ low.low,
                           wm_total (graph, WM_ADDENDS (pair.high, low.high)) };
}

bool
wm_fit_type (struct wm_graph *graph, wm_term *term, int precision,
             bool is_signed)
{
  if (precision == WM_LIMB_BITS && !is_signed)
    {
      *term = wm_limb (graph, *term);
      return true;
    }
  wm_i128 size = (wm_i128)1 << precision, least = is_signed ? -size / 2 : 0;
  struct wm_range range = wm_range_of (graph, *term);
  wm_i128 excess = (range.min - least) & -size;
  if (range.max - excess >= least + size)
    return false;
  struct wm_range moved = { range.min - excess, range.max - excess };
  if (range.min == range.max)
    *term = wm_constant (graph, moved.min);
  else if (excess && wm_is_small (range) && wm_is_small (moved))
    *term = wm_total (graph, WM_ADDENDS (*term, wm_constant (graph, -excess)));
  else if (excess)
    return false;
  return true;
}

bool
wm_exact_result (const struct wm_lifter *lifter, int statement,
                 struct wm_pair *value)
{
  const struct wm_statement *it = &lifter->statements[statement];
  *value = lifter->results[statement];
  return it->precision == WM_WIDE_BITS
         || wm_fit_type (lifter->graph, &value->low, it->precision,
                         it->is_signed);
}

bool
wm_operand (const struct wm_lifter *lifter, const struct wm_statement *user,
            int operand, struct wm_pair *value)
{
  int statement = user->operands[operand];
  *value = lifter->results[statement];
  if (lifter->statements[statement].precision < user->precision
      && !wm_exact_result (lifter, statement, value))
    return false;
  if (user->precision != WM_WIDE_BITS)
    *value = (struct wm_pair){ wm_unwrapped (lifter->graph, value->low), 0 };
  return true;
}
