/* Matches patterns against the graph of values.

   The search backtracks over a list of goals, each a pattern node and a value.
   It tries both orders of commutative operands, either factor of an fma as the
   negated one, and every grouping of an integer sum, which GIMPLE regroups
   without regard to the instructions:

     (plus (mult x y) acc)  matches  (a * b + c) + d,  with acc = c + d.

   Integer vectors wrap, so regrouping is exact.  */

#include "passes/mdmatch/match.h"

#if OPFUSE_AARCH64

namespace mdmatch
{

namespace
{

/* Limits on one pattern at one root, which keep the pass linear.  */
const unsigned MAX_STEPS = 1000, MAX_TERMS = 16;

struct goal
{
  const md_node *node;
  const value *v;
  const goal *next;
};

bool
integer_sum_p (rtx_code code, machine_mode mode)
{
  return (code == PLUS || code == MINUS) && INTEGRAL_MODE_P (mode);
}

/* A value, or its negation, or nothing.  */
struct term
{
  const value *v;
  bool negated;
};

/* A tree of additions and subtractions.  A set of its terms is a mask.  */
class sum
{
public:
  sum (const value *v, const definition *root) : m_root (root)
  {
    add (v, false, true);
  }

  /* The sum of the terms in MASK, reusing every subtree that it can.  */
  term
  partial (graph &g, unsigned mask) const
  {
    return partial (g, mask, m_nodes[0]);
  }

  auto_vec<term, MAX_TERMS> terms;

private:
  struct node
  {
    term whole;
    unsigned mask, left, right;
  };

  unsigned add (const value *, bool negated, bool top);
  term partial (graph &, unsigned mask, const node &) const;

  const definition *m_root;
  auto_vec<node, 2 * MAX_TERMS> m_nodes;
  unsigned m_additions = 0;
};

unsigned
sum::add (const value *v, bool negated, bool top)
{
  unsigned index = m_nodes.length ();
  m_nodes.quick_push ({ { v, negated }, 1u << terms.length (), 0, 0 });
  bool exclusive = !v->home || (v->home->uses == 1 && !v->home->pinned);
  if (!integer_sum_p (v->code, v->mode) || !visible_p (v, m_root)
      || !(top || exclusive) || m_additions + 1 == MAX_TERMS)
    {
      terms.quick_push ({ v, negated });
      return index;
    }
  m_additions++;
  unsigned left = add (v->operands[0], negated, false);
  unsigned right = add (v->operands[1], negated != (v->code == MINUS), false);
  m_nodes[index] = {
    { v, negated }, m_nodes[left].mask | m_nodes[right].mask, left, right
  };
  return index;
}

term
add_terms (graph &g, term a, term b)
{
  if (!a.v || !b.v)
    return a.v ? a : b;
  machine_mode mode = a.v->mode != VOIDmode ? a.v->mode : b.v->mode;
  if (a.negated == b.negated)
    return { make_planned (g, PLUS, mode, a.v, b.v), a.negated };
  if (a.negated)
    std::swap (a, b);
  return { make_planned (g, MINUS, mode, a.v, b.v), false };
}

term
sum::partial (graph &g, unsigned mask, const node &n) const
{
  if (!(mask & n.mask))
    return {};
  if ((mask & n.mask) == n.mask)
    return n.whole;
  return add_terms (g, partial (g, mask, m_nodes[n.left]),
                    partial (g, mask, m_nodes[n.right]));
}

/* The terms of a sum in a pattern.  If just one is a register operand, it is
   the ACCUMULATOR, which takes the sum of the terms that no other matches.  */
struct pattern_sum
{
  pattern_sum (const md_node *top, rtx_code code)
  {
    add_operands (top, code, false);
    if (m_register_count != 1 || terms[m_register].negated)
      return;
    accumulator = terms[m_register].node;
    terms.ordered_remove (m_register);
  }

  /* Nothing but registers would match any terms, to no purpose.  */
  bool
  regroupable_p () const
  {
    return accumulator || m_register_count < terms.length ();
  }

  struct signed_node
  {
    const md_node *node;
    bool negated;
  };
  auto_vec<signed_node, 8> terms;
  const md_node *accumulator = nullptr;

private:
  void
  add_operands (const md_node *node, rtx_code code, bool negated)
  {
    add (node + 1, negated);
    add (next_sibling (node + 1), negated != (code == MINUS));
  }

  void
  add (const md_node *node, bool negated)
  {
    if (integer_sum_p (node->code, node->mode))
      return add_operands (node, node->code, negated);
    if (node->predicate == register_operand)
      {
        m_register = terms.length ();
        m_register_count++;
      }
    terms.safe_push ({ node, negated });
  }

  unsigned m_register = 0, m_register_count = 0;
};

class matcher
{
public:
  matcher (graph &g, definition *root, match_receiver &receiver)
      : m_graph (g), m_receiver (receiver)
  {
    current.root = root;
  }

  void try_patterns (const value *v, const value *result, const value *whole);

  match current = {};

private:
  void solve (const goal *);
  void finish ();
  bool computable_p (const value *) const;
  void bind (const goal *, rtx);
  void solve_operand (const goal *);
  void solve_operator (const goal *);
  void solve_operation (const goal *);
  void solve_as (const goal *, rtx_code);
  void solve_operands (const goal *, const value *first, const value *second);
  void solve_factors (const goal *);
  void assign_terms (const goal *, const pattern_sum &, const sum &,
                     unsigned index, unsigned unassigned, const goal *goals);
  void place_terms (const goal *, const pattern_sum &, const sum &,
                    unsigned unassigned, const goal *goals);
  void solve_regrouped (const goal *goals, term plain, term carried);

  graph &m_graph;
  match_receiver &m_receiver;
  unsigned m_steps = 0;
};

/* The match whose condition is being evaluated.  */
match *match_in_condition;

const value *
value_of (rtx operand)
{
  for (const binding &b : match_in_condition->operands)
    if (b.node && b.x == operand)
      return b.bound;
  return nullptr;
}

/* An operation CODE on V's operands, or on stand-ins for them.  */
rtx
skeleton (rtx_code code, const value *v)
{
  rtx x = rtx_alloc (code);
  PUT_MODE (x, v->mode);
  for (unsigned i = 0; i < v->arity; i++)
    XEXP (x, i) = v->operands[i]->constant ? v->operands[i]->constant
                                           : stand_in (v->operands[i]->mode);
  return x;
}

/* Whether V can be had at the root, if need be by planned operations or by
   saving its register.  */
bool
matcher::computable_p (const value *v) const
{
  gcc_assert (v);
  if (v->planned)
    return computable_p (v->operands[0]) && computable_p (v->operands[1]);
  return v == current.result || available_p (v, current.root)
         || (v->home && overwritten_p (v->home, current.root));
}

void
matcher::finish ()
{
  rtx operands[MD_MAX_OPERANDS];
  for (unsigned i = 0; i < MD_MAX_OPERANDS; i++)
    operands[i] = current.operands[i].node ? current.operands[i].x : NULL_RTX;
  current.moves_lanes = false;
  match_in_condition = &current;
  bool holds = current.pattern->condition (operands);
  match_in_condition = nullptr;
  if (holds)
    m_receiver.found (current);
}

/* Goes on with G's operand standing for X, if its predicate accepts that.  */
void
matcher::bind (const goal *g, rtx x)
{
  const md_node *node = g->node;
  if (node->predicate ? !node->predicate (x, node->mode)
                      : node->mode != VOIDmode && GET_MODE (x) != VOIDmode
                            && GET_MODE (x) != node->mode)
    return;

  /* A match_dup may have been met first, where operands were commuted.  */
  binding &b = current.operands[node->number], saved = b;
  if (b.bound && !same_value_p (b.bound, g->v))
    return;
  b = { node, g->v, x };
  if (node->kind == MD_OPERAND)
    solve (g->next);
  else
    solve_as (g, GET_CODE (x));
  b = saved;
}

void
matcher::solve_operand (const goal *g)
{
  const value *v = g->v;
  if (v->constant)
    bind (g, v->constant);
  if (computable_p (v))
    bind (g, v->planned ? stand_in (v->mode) : v->place);
}

void
matcher::solve_operator (const goal *g)
{
  const value *v = g->v;
  if (v->arity != g->node->arity || v->code == UNSPEC || v->code == SUBREG
      || v->constant || !visible_p (v, current.root))
    return;
  bind (g, skeleton (v->code, v));
  /* Regrouping may find an addition in a difference.  */
  if (v->code == MINUS && INTEGRAL_MODE_P (v->mode))
    bind (g, skeleton (PLUS, v));
}

/* Matches the operands of G's node with those of its value, of which the first
   two are replaced by FIRST and SECOND.  */
void
matcher::solve_operands (const goal *g, const value *first, const value *second)
{
  goal goals[MD_MAX_ARITY];
  const md_node *node = g->node + 1;
  unsigned arity = g->node->arity;
  for (unsigned i = 0; i < arity; i++, node = next_sibling (node))
    goals[i] = { node,
                 i == 0   ? first
                 : i == 1 ? second
                          : g->v->operands[i],
                 i + 1 < arity ? &goals[i + 1] : g->next };
  solve (arity ? goals : g->next);
}

/* The product in an fma is exact, so its sign may sit on either factor.  */
void
matcher::solve_factors (const goal *g)
{
  const value *a = g->v->operands[0], *b = g->v->operands[1];
  solve_operands (g, a, b);
  solve_operands (g, b, a);
  if (a->code != NEG && b->code != NEG)
    return;
  a = make_negation (m_graph, a);
  b = make_negation (m_graph, b);
  solve_operands (g, a, b);
  solve_operands (g, b, a);
}

/* Solves GOALS with PLAIN and then CARRIED added to the pattern's result.  */
void
matcher::solve_regrouped (const goal *goals, term plain, term carried)
{
  const value *whole = current.whole;
  bool regrouped = current.regrouped;
  current.whole
      = add_terms (m_graph, add_terms (m_graph, { whole, false }, plain),
                   carried)
            .v;
  current.regrouped = true;
  if (current.whole == whole || computable_p (current.whole))
    solve (goals);
  current.whole = whole;
  current.regrouped = regrouped;
}

/* Gives the terms in UNASSIGNED to the accumulator or, if the sum is the root's
   value, adds them afterwards.  A loop-carried term is added as late as it can
   be, which keeps the recurrence short.  */
void
matcher::place_terms (const goal *g, const pattern_sum &wanted, const sum &s,
                      unsigned unassigned, const goal *goals)
{
  survey_block (m_graph, current.root);
  unsigned carried_mask = 0;
  for (unsigned i = 0; i < s.terms.length (); i++)
    if (const definition *home = s.terms[i].v->home)
      if (home->bb == current.root->bb && home->from_carried >= 0)
        carried_mask |= 1u << i;
  term plain = s.partial (m_graph, unassigned & ~carried_mask);
  term carried = s.partial (m_graph, unassigned & carried_mask);
  bool outermost = g->v == current.root->source;

  if (!wanted.accumulator)
    {
      if (!unassigned || outermost)
        solve_regrouped (goals, plain, carried);
      return;
    }
  term all = add_terms (m_graph, plain, carried);
  goal accumulate = { wanted.accumulator, all.v, goals };
  if (all.v && !all.negated)
    solve_regrouped (&accumulate, {}, {});
  accumulate.v = plain.v;
  if (outermost && carried.v && plain.v && !plain.negated)
    solve_regrouped (&accumulate, {}, carried);
}

/* Pairs the pattern's terms, from INDEX on, with terms in UNASSIGNED.  */
void
matcher::assign_terms (const goal *g, const pattern_sum &wanted, const sum &s,
                       unsigned index, unsigned unassigned, const goal *goals)
{
  if (++m_steps > MAX_STEPS)
    return;
  if (index == wanted.terms.length ())
    return place_terms (g, wanted, s, unassigned, goals);

  const md_node *node = wanted.terms[index].node;
  for (unsigned i = 0; i < s.terms.length (); i++)
    {
      const term &t = s.terms[i];
      if ((unassigned >> i & 1) && t.negated == wanted.terms[index].negated
          && (node->kind == MD_OPERATION ? node->code == t.v->code
              : node->kind == MD_OPERAND && wanted.accumulator
                  ? t.v->constant != nullptr
                  : true))
        {
          goal next = { node, t.v, goals };
          assign_terms (g, wanted, s, index + 1, unassigned & ~(1u << i),
                        &next);
        }
    }
}

void
matcher::solve_operation (const goal *g)
{
  const md_node *node = g->node;
  const value *v = g->v;
  /* Scalar code keeps its scalar loads.  */
  if (node->code == VEC_SELECT && v->original->as_lane
      && VECTOR_MODE_P (current.result->mode))
    {
      goal lane = { node, v->original->as_lane, g->next };
      return solve (&lane);
    }
  if (node->code == CONST_INT)
    {
      if (v->code == CONST_INT && INTVAL (v->constant) == node->number)
        solve (g->next);
      return;
    }
  if ((node->mode == VOIDmode || node->mode == v->mode)
      && node->number == v->number && visible_p (v, current.root))
    solve_as (g, node->code);
}

/* Matches G's node, which stands for the operation CODE.  */
void
matcher::solve_as (const goal *g, rtx_code code)
{
  const value *v = g->v;
  if (code == v->code && g->node->arity == v->arity)
    {
      if (code == FMA)
        return solve_factors (g);
      solve_operands (g, v->operands[0], v->operands[1]);
      if (GET_RTX_CLASS (code) == RTX_COMM_ARITH
          || GET_RTX_CLASS (code) == RTX_COMM_COMPARE)
        solve_operands (g, v->operands[1], v->operands[0]);
    }

  if (integer_sum_p (code, v->mode) && integer_sum_p (v->code, v->mode))
    {
      sum s (v, current.root);
      if (s.terms.length () <= 2)
        return;
      pattern_sum wanted (g->node, code);
      if (wanted.regroupable_p ())
        assign_terms (g, wanted, s, 0, (1u << s.terms.length ()) - 1, g->next);
    }
}

void
matcher::solve (const goal *g)
{
  if (!g)
    return finish ();
  if (++m_steps > MAX_STEPS)
    return;
  switch (g->node->kind)
    {
    case MD_OPERATION:
      return solve_operation (g);

    case MD_OPERAND:
      return solve_operand (g);

    case MD_OPERATOR:
      return solve_operator (g);

    case MD_DUPLICATE:
      {
        binding &b = current.operands[g->node->number], saved = b;
        if (!b.bound)
          b.bound = g->v;
        if (same_value_p (b.bound, g->v))
          solve (g->next);
        b = saved;
      }
    }
}

/* Matches V, which is the part RESULT of the root's value WHOLE.  */
void
matcher::try_patterns (const value *v, const value *result, const value *whole)
{
  current.result = result;
  current.whole = whole;
  rtx destination = result == whole && GET_MODE (current.root->reg) == v->mode
                        ? current.root->reg
                        : stand_in (v->mode);
  for (const md_pattern *const *p = md_patterns; *p; p++)
    if ((*p)->destination ()->mode == v->mode)
      {
        current.pattern = *p;
        m_steps = 0;
        goal source = { (*p)->source (), v, nullptr };
        goal set = { (*p)->destination (), result, &source };
        bind (&set, destination);
      }
}

} // namespace

bool
opfuse_sum_fits_p (rtx x, rtx y, signop sign)
{
  return value_of (x) && value_of (y)
         && sum_fits_p (value_of (x), value_of (y), sign);
}

bool
opfuse_within_p (rtx x, HOST_WIDE_INT low, HOST_WIDE_INT high)
{
  return value_of (x) && within_p (value_of (x), low, high);
}

bool
opfuse_only_lane_sum_used_p (rtx destination)
{
  return match_in_condition->moves_lanes
         = destination == match_in_condition->root->reg
           && only_lane_sum_used_p (destination);
}

void
find_matches (graph &g, definition *root, match_receiver &receiver)
{
  const value *v = root->source;
  matcher m (g, root, receiver);
  const value *result = make_unknown (g, v->mode);
  m.try_patterns (v, result, result);

  /* A narrowing insn fills half a register, and may say what is in the other
     half.  Combine puts the halves together again.  */
  if (v->code == VEC_CONCAT)
    for (unsigned i = 0; i < 2; i++)
      {
        const value *half = v->operands[i], *other = v->operands[1 - i];
        if (half->place || !VECTOR_MODE_P (half->mode)
            || !(other->home ? available_p (other, root)
                             : other->constant == CONST0_RTX (half->mode)))
          continue;
        result = make_unknown (g, half->mode);
        m.try_patterns (half, result,
                        make_planned (g, VEC_CONCAT, v->mode,
                                      i ? other : result, i ? result : other));
      }
}

} // namespace mdmatch

#endif
