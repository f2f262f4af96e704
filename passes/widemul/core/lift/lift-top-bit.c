/* Carries that are worked out from top bits, with no comparison:

       s = x + y + c;   carry  = ((x & y) | ((x | y) & ~s)) >> 63;
       d = x - y - b;   borrow = ((~x & y) | (~(x ^ y) & d)) >> 63;

   If c is a bit, it changes the top position only through the carry into it,
   and that follows from the top bits of x, y and s.  So these three decide the
   carry out, and every formula with the same truth table is recognized.  */

#include "passes/widemul/core/lift/lift-logic.h"

enum
{
  LEAVES = 3,
  MAX_DEPTH = 6
};

/* The truth table of each leaf.  */
static const uint8_t leaf_tables[LEAVES] = { 0xaa, 0xcc, 0xf0 };

struct formula
{
  wm_term leaves[LEAVES];
  int leaf_count;
  bool too_complex;
};

static uint8_t
leaf_table (struct formula *formula, wm_term term)
{
  for (int i = 0; i < formula->leaf_count; i++)
    if (formula->leaves[i] == term)
      return leaf_tables[i];
  if (formula->leaf_count == LEAVES)
    {
      formula->too_complex = true;
      return 0;
    }
  formula->leaves[formula->leaf_count] = term;
  return leaf_tables[formula->leaf_count++];
}

static bool
has_limb_operands (const struct wm_lifter *lifter,
                   const struct wm_statement *statement)
{
  for (int i = 0; i < WM_MAX_OPERANDS; i++)
    if (statement->operands[i] != WM_NONE
        && lifter->statements[statement->operands[i]].precision != WM_LIMB_BITS)
      return false;
  return true;
}

static uint8_t
truth_table (const struct wm_lifter *lifter, struct formula *formula,
             int statement, int depth)
{
  const struct wm_statement *it = &lifter->statements[statement];
  enum wm_opcode opcode = it->opcode;
  bool unary = opcode == WM_NOT || opcode == WM_CONVERT;
  bool binary = opcode == WM_AND || opcode == WM_OR || opcode == WM_XOR;
  if (depth == MAX_DEPTH || !(unary || binary)
      || !has_limb_operands (lifter, it))
    return leaf_table (formula, lifter->results[statement].low);
  uint8_t a = truth_table (lifter, formula, it->operands[0], depth + 1);
  if (unary)
    return opcode == WM_NOT ? ~a : a;
  uint8_t b = truth_table (lifter, formula, it->operands[1], depth + 1);
  return opcode == WM_AND ? a & b : opcode == WM_OR ? a | b : a ^ b;
}

/* The two terms whose sum modulo 2^64 is the limb SUM.  */
static const struct wm_column *
two_term_column (const struct wm_graph *graph, wm_term sum)
{
  if (sum < 0 || wm_kind_of (graph, sum) != WM_SUM
      || !wm_is_limb (wm_range_of (graph, sum)))
    return NULL;
  const struct wm_column *column = wm_column_of (graph, sum);
  return column->terms.count == 2 ? column : NULL;
}

/* Whether the three TERMS are X, Y, and a bit with the sign SIGN.  */
static bool
are_addends (const struct wm_graph *graph, const wm_term terms[3], wm_term x,
             wm_term y, int sign)
{
  for (int i = 0; i < 3; i++)
    {
      wm_term a = terms[(i + 1) % 3], b = terms[(i + 2) % 3];
      if (wm_is_bit (graph, sign * terms[i])
          && ((a == x && b == y) || (a == y && b == x)))
        return true;
    }
  return false;
}

/* If SUM is X + SIGN * (Y + a bit) in some order, sets *CARRY to its carry.  */
static bool
find_carry (struct wm_graph *graph, wm_term sum, wm_term x, int sign, wm_term y,
            wm_term *carry)
{
  const struct wm_column *outer = two_term_column (graph, sum);
  if (!outer)
    return false;
  const wm_term *terms = outer->terms.at;
  *carry = outer->carry;
  if (are_addends (graph, (wm_term[]){ terms[0], terms[1], 0 }, x, sign * y,
                   sign))
    return true;
  for (int i = 0; i < 2; i++)
    {
      const struct wm_column *inner = two_term_column (graph, abs (terms[i]));
      int side = wm_signed_as (terms[i], 1);
      if (inner
          && are_addends (graph,
                          (wm_term[]){ side * inner->terms.at[0],
                                       side * inner->terms.at[1], terms[!i] },
                          x, sign * y, sign))
        {
          *carry = wm_total (graph,
                             WM_ADDENDS (outer->carry, side * inner->carry));
          return true;
        }
    }
  return false;
}

bool
wm_top_bit_as_carry (const struct wm_lifter *lifter, int statement,
                     wm_term *bit)
{
  struct wm_graph *graph = lifter->graph;
  struct formula formula = { 0 };
  uint8_t table = truth_table (lifter, &formula, statement, 0);
  if (formula.too_complex || formula.leaf_count != LEAVES)
    return false;
  for (int i = 0; i < LEAVES; i++)
    if (!wm_is_limb (wm_range_of (graph, formula.leaves[i])))
      return false;

  for (int i = 0; i < LEAVES; i++)
    for (int j = 0; j < LEAVES; j++)
      {
        if (i == j)
          continue;
        int k = LEAVES - i - j;
        uint8_t x = leaf_tables[i], y = leaf_tables[j], s = leaf_tables[k];
        int sign = table == (uint8_t)((x & y) | ((x | y) & ~s))    ? 1
                   : table == (uint8_t)((~x & y) | (~(x ^ y) & s)) ? -1
                                                                   : 0;
        if (sign
            && find_carry (graph, formula.leaves[k], formula.leaves[i], sign,
                           formula.leaves[j], bit))
          {
            *bit *= sign;
            return true;
          }
      }
  return false;
}
