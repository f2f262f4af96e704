/* Bounds on the totals of columns.

   Adding the bounds of the terms is not enough.  a * b + c + d fits two limbs,
   but only because the high half of the product cannot be at its largest when
   the low half is.  So when the high half is in a column, and the low half in
   one whose carry that column takes, they are bounded as the one product that
   they are:

       HIGH + floor ((LOW + rest) / 2^64)  =  floor ((a * b + rest) / 2^64)
           <=  high (max) + floor ((low (max) + rest) / 2^64),

   where max is the largest product.  Subtracted products mirror this.  The
   formula takes the bound of the lower column apart again, so the `total' of a
   column must always count each low half at its full range.  */

#include "passes/widemul/core/bounds.h"

/* The contribution of CARRY, a term of the column whose high halves are marked.
   It holds only together with the full ranges of those.  */
static struct wm_range
bound_carry (struct wm_graph *graph, const struct wm_column *columns,
             wm_term carry)
{
  const struct wm_column *lower = &columns[wm_value_of (graph, carry)->column];
  struct wm_range total = lower->total;
  for (int i = 0; i < lower->terms.count; i++)
    {
      wm_term term = lower->terms.at[i];
      const struct wm_value *low = wm_value_of (graph, term);
      if (low->kind != WM_LOW || !low->other_half)
        continue;
      int sign = wm_signed_as (carry, wm_signed_as (term, 1));
      int *unpaired = &graph->values.at[low->other_half].mark;
      if (*unpaired * sign <= 0)
        continue;
      *unpaired -= sign;
      wm_i128 slack = low->range.max - low->low_of_max;
      if (term > 0)
        total.max -= slack;
      else
        total.min += slack;
    }
  return wm_range_signed_as (carry, wm_carry_range (total));
}

struct wm_range
wm_bound_column (struct wm_graph *graph, const struct wm_column *columns,
                 int column)
{
  const wm_term *terms = columns[column].terms.at;
  int count = columns[column].terms.count;
  for (int i = 0; i < count; i++)
    if (wm_kind_of (graph, terms[i]) == WM_HIGH)
      wm_value_of (graph, terms[i])->mark += wm_signed_as (terms[i], 1);

  struct wm_range total = { 0, 0 };
  for (int i = 0; i < count; i++)
    total = wm_range_sum (total, wm_kind_of (graph, terms[i]) == WM_CARRY
                                     ? bound_carry (graph, columns, terms[i])
                                     : wm_range_of (graph, terms[i]));

  for (int i = 0; i < count; i++)
    wm_value_of (graph, terms[i])->mark = 0;
  return total;
}

/* If FIRST and SECOND are the carries of (u + v) + w, or of a like difference,
   narrows RANGE, that of their sum, to the carry of u + v + w.  */
static void
narrow_to_joint_carry (const struct wm_graph *graph, wm_term first,
                       wm_term second, struct wm_range *range)
{
  const struct wm_column *inner = wm_column_of (graph, first);
  const struct wm_column *outer = wm_column_of (graph, second);
  wm_term link = wm_signed_as (first, wm_signed_as (second, inner->sum));
  struct wm_range total = wm_range_signed_as (link, inner->total);
  bool linked = false;
  for (int i = 0; i < outer->terms.count; i++)
    if (!linked && outer->terms.at[i] == link)
      linked = true;
    else
      total = wm_range_sum (total, wm_range_of (graph, outer->terms.at[i]));
  if (!linked)
    return;
  struct wm_range joint = wm_range_signed_as (second, wm_carry_range (total));
  if (joint.min > range->min)
    range->min = joint.min;
  if (joint.max < range->max)
    range->max = joint.max;
}

/* The range of A + B.  */
struct wm_range
wm_bound_two_carries (const struct wm_graph *graph, wm_term a, wm_term b)
{
  struct wm_range range
      = wm_range_sum (wm_range_of (graph, a), wm_range_of (graph, b));
  if (wm_kind_of (graph, a) == WM_CARRY && wm_kind_of (graph, b) == WM_CARRY)
    {
      narrow_to_joint_carry (graph, a, b, &range);
      narrow_to_joint_carry (graph, b, a, &range);
    }
  return range;
}
