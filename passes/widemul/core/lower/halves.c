/* Recognition of a 64 x 64-bit product that is written as 32-bit pieces.

   There are too many ways to add up the four pieces to list them, so each
   candidate V is put to a proof.  V is the high limb of a * b exactly if

       R = a * b - 2^64 * V   (mod 2^128)

   is from 0 to 2^64 - 1, and the low limb if 2^64 * (a * b - V) is 0.  Working
   back from V, each value in R is replaced by its definition, and each quotient
   by a remainder: x >> 32 is (x - low (x)) / 2^32, and the carry of s = u + v
   is (u + v - s) / 2^64.  The proof succeeds if the pieces cancel a * b, and
   the remainders that are left cannot reach 2^64.  */

#include "passes/widemul/core/lower/halves.h"
#include "passes/widemul/core/array.h"

#include <stdlib.h>

enum
{
  HALF_BITS = 32,
  MAX_PENDING = 24,
  MAX_STEPS = 64
};
#define HALF_MAX ((uint64_t)UINT32_MAX)

enum form
{
  OTHER,
  COPY,       /* of X */
  LOW_HALF,   /* of X */
  HIGH_HALF,  /* of X */
  UPPER_BITS, /* X minus its low half */
  MULTIPLE,   /* X * FACTOR */
  SUM,        /* X + FACTOR * Y, where FACTOR is 1 or -1 */
  CARRY,      /* of the sum X, plus that of the sum Y within it if any */
  PIECE       /* half X times half Y, or times FACTOR if Y is WM_NONE */
};

/* The meaning of a statement.  X and Y are never copies.  */
struct node
{
  enum form form;
  int x, y;
  wm_u128 factor;
  uint64_t max;
  bool wraps;
  int piece; /* The latest piece that it is computed from, or WM_NONE.  */
  bool is_high, is_low, live;
};

struct block
{
  const struct wm_statement *statements;
  struct node *nodes;
};

static int
original (const struct block *block, int statement)
{
  return statement != WM_NONE && block->nodes[statement].form == COPY
             ? block->nodes[statement].x
             : statement;
}

static bool
is_half (const struct block *block, int statement)
{
  const struct node *node = &block->nodes[statement];
  return (node->form == LOW_HALF || node->form == HIGH_HALF)
         && block->statements[node->x].precision == WM_LIMB_BITS;
}

/* Whether the two statements have no set bit in common.  */
static bool
are_disjoint (const struct block *block, int small, int large)
{
  const struct node *upper = &block->nodes[large];
  return block->nodes[small].max <= HALF_MAX
         && (upper->form == UPPER_BITS
             || (upper->form == MULTIPLE && !(upper->factor & HALF_MAX)));
}

/* If STATEMENT is the limb ADDEND plus something, returns that; else WM_NONE.
 */
static int
other_addend (const struct block *block, int statement, int addend)
{
  const struct node *node = &block->nodes[statement];
  if (node->form != SUM || node->factor != 1
      || block->statements[statement].precision != WM_LIMB_BITS)
    return WM_NONE;
  return node->x == addend ? node->y : node->y == addend ? node->x : WM_NONE;
}

/* X < Y is a carry if X is Y plus a limb, even one that is added in two parts.
 */
static void
classify_less (const struct block *block, struct node *node)
{
  const struct node *sum = &block->nodes[node->x];
  int addend = node->y;
  if (other_addend (block, node->x, addend) != WM_NONE)
    *node = (struct node){ .form = CARRY, .x = node->x, .y = WM_NONE };
  for (int i = 0; i < 2 && node->form == OTHER && sum->form == SUM; i++)
    {
      int inner = i ? sum->x : sum->y;
      int first = other_addend (block, inner, addend),
          second = other_addend (block, node->x, inner);
      if (first != WM_NONE && second != WM_NONE
          && block->nodes[first].max <= UINT64_MAX - block->nodes[second].max)
        *node = (struct node){ .form = CARRY, .x = node->x, .y = inner };
    }
}

/* Sets the form and the operands of NODE, whose X and Y are IT's.  */
static void
classify (const struct block *block, const struct wm_statement *it,
          struct node *node)
{
  const struct wm_statement *first = &block->statements[it->operands[0]];
  bool by_constant
      = node->y != WM_NONE && block->statements[node->y].opcode == WM_CONSTANT;
  uint64_t constant = by_constant ? block->statements[node->y].bits : 0,
           max = block->nodes[node->x].max;
  bool limb = it->precision == WM_LIMB_BITS;
  if (first->precision > WM_LIMB_BITS
      || (first->is_signed && first->precision < it->precision))
    return;
  node->factor = 1;
  switch (it->opcode)
    {
    case WM_CONVERT:
      node->form = max <= wm_low_mask (it->precision) ? COPY
                   : it->precision == HALF_BITS       ? LOW_HALF
                                                      : OTHER;
      break;
    case WM_AND:
      if (by_constant && limb)
        node->form = constant == HALF_MAX    ? LOW_HALF
                     : constant == ~HALF_MAX ? UPPER_BITS
                                             : OTHER;
      break;
    case WM_SHIFT_RIGHT:
      node->form
          = limb && !it->is_signed && constant == HALF_BITS ? HIGH_HALF : OTHER;
      break;
    case WM_SHIFT_LEFT:
      node->form = MULTIPLE;
      node->factor <<= constant;
      break;
    case WM_MULTIPLY:
      node->factor = by_constant ? constant : 1;
      if (limb && is_half (block, node->x)
          && (by_constant ? constant <= HALF_MAX : is_half (block, node->y)))
        node->form = PIECE;
      else if (by_constant)
        node->form = MULTIPLE;
      break;
    case WM_SUBTRACT:
    case WM_ADD:
      node->form = SUM;
      node->factor = it->opcode == WM_ADD ? 1 : -1;
      return;
    case WM_OR:
    case WM_XOR:
      node->form = are_disjoint (block, node->x, node->y)
                           || are_disjoint (block, node->y, node->x)
                       ? SUM
                       : OTHER;
      return;
    case WM_LESS:
      if (!first->is_signed && first->precision == WM_LIMB_BITS)
        classify_less (block, node);
      return;
    case WM_CARRY_OF_ADD:
      for (int sum = it - block->statements - 1, end = sum - MAX_PENDING;
           limb && sum >= 0 && sum > end; sum--)
        if (other_addend (block, sum, node->x) == node->y)
          {
            *node = (struct node){ .form = CARRY, .x = sum, .y = WM_NONE };
            break;
          }
      return;
    case WM_NOT_EQUAL:
      node->form = by_constant && !constant && max <= 1 ? COPY : OTHER;
      break;
    default:
      return;
    }
  if (by_constant)
    node->y = WM_NONE;
}

/* The most that NODE would be if nothing wrapped.  */
static wm_u128
exact_max (const struct block *block, const struct node *node)
{
  wm_u128 x = block->nodes[node->x].max,
          y = node->y == WM_NONE ? 1 : block->nodes[node->y].max;
  switch (node->form)
    {
    case LOW_HALF:
      return x < HALF_MAX ? x : HALF_MAX;
    case HIGH_HALF:
      return x >> HALF_BITS;
    case UPPER_BITS:
      return x & ~HALF_MAX;
    case SUM:
      return node->factor == 1 ? x + y : ~(wm_u128)0;
    case CARRY:
      return 1;
    default:
      return x * y * node->factor;
    }
}

static void
describe (const struct block *block, int statement)
{
  const struct wm_statement *it = &block->statements[statement];
  struct node *node = &block->nodes[statement];
  *node = (struct node){ .x = original (block, it->operands[0]),
                         .y = original (block, it->operands[1]) };
  if (it->precision <= WM_LIMB_BITS && node->x != WM_NONE)
    classify (block, it, node);

  uint64_t type_max = wm_low_mask (it->precision);
  node->piece = WM_NONE;
  node->max = it->opcode == WM_CONSTANT || !(it->bits >> WM_LIMB_BITS)
                  ? (uint64_t)it->bits
                  : type_max;
  if (node->form == OTHER)
    return;
  wm_u128 max = exact_max (block, node);
  node->wraps = max > type_max;
  node->max = max < node->max ? max : node->max;
  node->piece = node->form == PIECE ? statement : block->nodes[node->x].piece;
  if (node->y != WM_NONE && block->nodes[node->y].piece > node->piece)
    node->piece = block->nodes[node->y].piece;
}

/* The numbers of which PIECE multiplies halves, the later first.  */
static void
get_factors (const struct block *block, int piece, int *a, int *b)
{
  const struct node *node = &block->nodes[piece];
  int x = block->nodes[node->x].x,
      y = node->y == WM_NONE ? WM_NONE : block->nodes[node->y].x;
  *a = x > y ? x : y;
  *b = x > y ? y : x;
}

/* The coefficients in R of a statement's value, halves and carry.  */
struct weights
{
  int statement;
  wm_u128 value, low, high, carry;
};

struct proof
{
  struct weights pending[MAX_PENDING + 1];
  wm_u128 pieces[2][2]; /* By the half of A and of B.  */
  wm_u128 remainders;   /* Their largest total.  */
  const struct block *block;
  struct wm_joined_product result;
  int pending_count;
  bool failed;
};

static struct weights *
weights_of (struct proof *proof, int statement)
{
  for (int i = 0; i < proof->pending_count; i++)
    if (proof->pending[i].statement == statement)
      return &proof->pending[i];
  proof->failed |= proof->pending_count == MAX_PENDING;
  struct weights *fresh
      = &proof->pending[proof->failed ? MAX_PENDING : proof->pending_count++];
  *fresh = (struct weights){ .statement = statement };
  return fresh;
}

static struct weights
take_latest (struct proof *proof)
{
  struct weights *latest = proof->pending;
  for (int i = 1; i < proof->pending_count; i++)
    if (proof->pending[i].statement > latest->statement)
      latest = &proof->pending[i];
  struct weights taken = *latest;
  *latest = proof->pending[--proof->pending_count];
  return taken;
}

static wm_u128
divide (struct proof *proof, wm_u128 weight, int bits)
{
  proof->failed |= (weight & wm_low_mask (bits)) != 0;
  return (wm_i128)weight >> bits;
}

static void
keep_remainder (struct proof *proof, wm_u128 weight, uint64_t max)
{
  proof->failed |= weight > (wm_u128)1 << HALF_BITS;
  proof->remainders += weight * max;
}

/* Whether the proof looks into STATEMENT, or takes it as an extra addend.  */
static bool
is_part (const struct proof *proof, int statement)
{
  const struct node *node = &proof->block->nodes[statement];
  if (node->piece == WM_NONE || node->is_high
      || (node->is_low && !proof->result.high))
    return false;
  int a, b;
  get_factors (proof->block, node->piece, &a, &b);
  return a == proof->result.a && b == proof->result.b;
}

static void
keep_extra (struct proof *proof, int statement, wm_u128 weight)
{
  struct wm_joined_product *result = &proof->result;
  wm_u128 unit = (wm_u128)1 << WM_LIMB_BITS;
  proof->failed |= (weight != unit && weight != -unit)
                   || result->extra_count == WM_MAX_EXTRAS;
  if (proof->failed)
    return;
  result->extras[result->extra_count].statement = statement;
  result->extras[result->extra_count++].subtracted = weight == unit;
}

static void
count_piece (struct proof *proof, const struct node *piece, wm_u128 weight)
{
  const struct node *nodes = proof->block->nodes;
  int x = nodes[piece->x].form == HIGH_HALF,
      y = piece->y != WM_NONE && nodes[piece->y].form == HIGH_HALF;
  bool swapped = nodes[piece->x].x != proof->result.a;
  proof->pieces[swapped ? y : x][swapped ? x : y] += weight * piece->factor;
}

/* Replaces the statement of WEIGHTS, in all its roles, by its operands.  */
static void
substitute (struct proof *proof, struct weights weights)
{
  const struct node *node = &proof->block->nodes[weights.statement];
  wm_u128 shifted = divide (proof, weights.high, HALF_BITS),
          weight = weights.value + shifted, low = weights.low - shifted;
  if (low << HALF_BITS == 0)
    weight += low;
  else
    keep_remainder (proof, low, HALF_MAX);

  if (!is_part (proof, weights.statement))
    {
      proof->failed |= weights.carry != 0;
      if (weight)
        keep_extra (proof, weights.statement, weight);
      return;
    }

  /* The weight of what is lost when the statement wraps.  */
  int precision = proof->block->statements[weights.statement].precision;
  wm_u128 lost = node->wraps ? weights.carry - (weight << precision) : 0;
  if (node->form == MULTIPLE && node->factor == HALF_MAX + 1
      && precision == WM_LIMB_BITS && lost)
    {
      weights_of (proof, node->x)->low += weight << HALF_BITS;
      return;
    }
  if (weights.carry && lost)
    {
      wm_u128 quotient = divide (proof, lost, precision);
      keep_remainder (proof, -quotient, UINT64_MAX);
      weight += quotient;
    }
  else
    proof->failed |= lost != 0;

  struct weights *x = node->form == PIECE ? NULL : weights_of (proof, node->x);
  switch (node->form)
    {
    case LOW_HALF:
      x->low += weight;
      break;
    case HIGH_HALF:
      x->high += weight;
      break;
    case UPPER_BITS:
      x->value += weight;
      x->low -= weight;
      break;
    case CARRY:
      x->carry += weight;
      if (node->y != WM_NONE)
        weights_of (proof, node->y)->carry += weight;
      break;
    case SUM:
      x->value += weight;
      weights_of (proof, node->y)->value += weight * node->factor;
      break;
    case PIECE:
      count_piece (proof, node, weight);
      break;
    default:
      x->value += weight * node->factor;
    }
}

/* Whether the pieces add up to minus a * b, times 2^64 for a low limb.  */
static bool
pieces_cancel (struct proof *proof)
{
  struct wm_joined_product *result = &proof->result;
  int scale = result->high ? 0 : WM_LIMB_BITS;
  wm_u128 (*pieces)[2] = proof->pieces, unit = -((wm_u128)1 << scale);
  if (result->b == WM_NONE)
    {
      result->constant = -pieces[0][0] >> scale;
      /* With a zero half, this is only a part of a longer product.  */
      return (result->constant & HALF_MAX) && result->constant >> HALF_BITS
             && pieces[0][0] == unit * result->constant
             && pieces[1][0] == pieces[0][0] << HALF_BITS;
    }
  bool middle = result->a == result->b
                    ? pieces[0][1] + pieces[1][0] == unit << (HALF_BITS + 1)
                    : pieces[0][1] == unit << HALF_BITS
                          && pieces[1][0] == unit << HALF_BITS;
  return middle && pieces[0][0] == unit && pieces[1][1] == unit << WM_LIMB_BITS;
}

static bool
prove (const struct block *block, int statement, bool high,
       struct wm_joined_product *result)
{
  struct proof proof
      = { .block = block, .result = { .statement = statement, .high = high } };
  get_factors (block, block->nodes[statement].piece, &proof.result.a,
               &proof.result.b);
  weights_of (&proof, statement)->value = -((wm_u128)1 << WM_LIMB_BITS);
  for (int steps = 0; proof.pending_count && !proof.failed; steps++)
    {
      proof.failed = steps == MAX_STEPS;
      substitute (&proof, take_latest (&proof));
    }
  bool proved = !proof.failed && proof.remainders <= (high ? UINT64_MAX : 0)
                && pieces_cancel (&proof);
  *result = proof.result;
  return proved;
}

/* Marks what is needed once the COUNT products in FOUND are joined.  */
static void
mark_live (const struct block *block, int statements,
           const struct wm_joined_product *found, int count)
{
  for (int i = statements - 1; i >= 0; i--)
    {
      const struct wm_statement *it = &block->statements[i];
      const struct wm_joined_product *joined
          = count && found[count - 1].statement == i ? &found[--count] : NULL;
      block->nodes[i].live |= it->due != WM_NEVER;
      if (!block->nodes[i].live)
        continue;
      for (int j = 0; !joined && j < WM_MAX_OPERANDS; j++)
        if (it->operands[j] != WM_NONE)
          block->nodes[it->operands[j]].live = true;
      for (int j = 0; joined && j < joined->extra_count; j++)
        block->nodes[joined->extras[j].statement].live = true;
      if (joined)
        block->nodes[joined->a].live
            = block->nodes[joined->b == WM_NONE ? joined->a : joined->b].live
            = true;
    }
}

/* Keeps the products that leave no piece behind, and returns their number.  */
static int
keep_complete (const struct block *block, int statements,
               struct wm_joined_product *found, int count)
{
  mark_live (block, statements, found, count);
  /* For a first factor, the second one of a piece that stays, plus 2.  */
  int *blocked = wm_zeroed (statements, sizeof *blocked);
  for (int i = 0, a, b; i < statements; i++)
    if (block->nodes[i].form == PIECE && block->nodes[i].live)
      {
        get_factors (block, i, &a, &b);
        blocked[a] = b + 2;
      }
  int kept = 0;
  for (int i = 0; i < count; i++)
    if (blocked[found[i].a] != found[i].b + 2)
      found[kept++] = found[i];
  free (blocked);
  return kept;
}

int
wm_join_halves (const struct wm_statement *statements, int count,
                struct wm_joined_product *found)
{
  struct block block = { statements, wm_zeroed (count, sizeof (struct node)) };
  int joined = 0;
  for (int i = 0; i < count; i++)
    {
      describe (&block, i);
      struct node *node = &block.nodes[i];
      if (node->form != SUM || node->piece == WM_NONE
          || statements[i].precision != WM_LIMB_BITS)
        continue;
      node->is_high = prove (&block, i, true, &found[joined]);
      node->is_low = !node->is_high && prove (&block, i, false, &found[joined]);
      joined += node->is_high || node->is_low;
    }
  joined = keep_complete (&block, count, found, joined);
  free (block.nodes);
  return joined;
}
