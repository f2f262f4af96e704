/* Matches patterns against the graph of values.

   The search backtracks over a list of goals, each a pattern node and a value.
   It tries both orders of commutative operands, either factor of an fma as the
   negated one, and every grouping of an integer sum, which GIMPLE regroups
   without regard to the instructions:

     (plus (mult x y) acc)  matches  (a * b + c) + d,  with acc = c + d.

   Integer vectors wrap, so regrouping is exact.  */

#include "passes/mdmatch/match.h"

#include "passes/mdmatch/sums.h"
#include "plugin/state.h"

#if OPFUSE_AARCH64

namespace mdmatch
{

namespace
{

struct pattern_index
{
  pattern_index ()
  {
    for (const md_pattern *const *p = md_patterns; *p; p++)
      by_mode[(*p)->destination ()->mode].safe_push (*p);
  }

  auto_vec<const md_pattern *> by_mode[NUM_MACHINE_MODES];
};

struct regrouping;

/* To match NODE with V; or, if REST is set, to go on with a regrouping.  */
struct goal
{
  const md_node *node;
  const value *v;
  const goal *next;
  const regrouping *rest = nullptr;
};

/* Pairs the terms of a pattern, from INDEX on, with the UNASSIGNED terms of the
   sum that is WHOLE's value.  */
struct regrouping
{
  const goal *whole;
  const pattern_sum &wanted;
  const sum &found;
  unsigned index, unassigned;
};

class matcher final : md_context
{
public:
  matcher (graph &g, definition *root, match_receiver &receiver)
      : m_graph (g), m_receiver (receiver)
  {
    m_match.root = root;
  }

  void try_patterns (const value *v, const value *result, const value *whole);

private:
  const value *value_of (rtx operand) const;
  bool sum_fits_p (rtx, rtx, signop) override;
  bool within_p (rtx, HOST_WIDE_INT, HOST_WIDE_INT) override;
  bool only_lane_sum_used_p (rtx) override;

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
  void regroup (const goal *, rtx_code);
  void assign_term (const regrouping &);
  void place_remaining_terms (const regrouping &);
  void place_terms (const regrouping &, term plain, term carried);
  void solve_regrouped (const goal *goals, term plain, term carried);

  match m_match = {};
  graph &m_graph;
  match_receiver &m_receiver;
  unsigned m_steps = 0;
  /* The matches that the receiver has kept.  */
  unsigned m_kept = 0;
  bool m_lane_usage_known = false;
  lane_usage m_lane_usage = LANES_USED;
};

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
  return v == m_match.result || available_p (v, m_match.root)
         || (v->home && overwritten_p (v->home, m_match.root));
}

void
matcher::finish ()
{
  rtx operands[MD_MAX_OPERANDS];
  for (unsigned i = 0; i < MD_MAX_OPERANDS; i++)
    operands[i] = m_match.operands[i].node ? m_match.operands[i].x : NULL_RTX;
  m_match.moves_lanes = false;
  if (m_match.pattern->condition (operands, *this))
    m_kept += m_receiver.found (m_match);
}

const value *
matcher::value_of (rtx operand) const
{
  for (const binding &b : m_match.operands)
    if (b.node && b.x == operand)
      return b.bound;
  return nullptr;
}

bool
matcher::sum_fits_p (rtx x, rtx y, signop sign)
{
  return value_of (x) && value_of (y)
         && lanes_add_exactly_p (value_of (x), value_of (y), sign);
}

bool
matcher::within_p (rtx x, HOST_WIDE_INT low, HOST_WIDE_INT high)
{
  return value_of (x) && lanes_within_p (value_of (x), low, high);
}

bool
matcher::only_lane_sum_used_p (rtx destination)
{
  if (destination != m_match.root->reg)
    return false;
  if (!m_lane_usage_known)
    m_lane_usage = find_lane_usage (m_match.root->reg);
  m_lane_usage_known = true;
  if (m_lane_usage == TOO_MANY_USES)
    m_receiver.limit_reached (LANE_SUM_LIMIT);
  return m_match.moves_lanes = m_lane_usage == ONLY_SUM_USED;
}

/* Goes on with G's operand standing for X, if its predicate accepts that.  */
void
matcher::bind (const goal *g, rtx x)
{
  const md_node *node = g->node;
  if (node->predicate ? !node->predicate (x, node->mode)
                      : !md_mode_fits_p (x, node->mode))
    return;

  /* A match_dup may have been met first, where operands were commuted.  */
  binding &b = m_match.operands[node->number], saved = b;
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
      || v->constant || !visible_p (v, m_match.root))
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
  const value *whole = m_match.whole;
  bool regrouped = m_match.regrouped;
  m_match.whole
      = add_terms (m_graph, add_terms (m_graph, { whole, false }, plain),
                   carried)
            .v;
  m_match.regrouped = true;
  if (m_match.whole == whole || computable_p (m_match.whole))
    solve (goals);
  m_match.whole = whole;
  m_match.regrouped = regrouped;
}

/* Gives the remaining terms to the accumulator or, if the sum is the root's
   value, adds them afterwards.  Those that are loop-CARRIED are added as late
   as they can be, which keeps the recurrence short.  */
void
matcher::place_terms (const regrouping &r, term plain, term carried)
{
  const goal *next = r.whole->next;
  if (!r.wanted.accumulator)
    return solve_regrouped (next, plain, carried);

  term all = add_terms (m_graph, plain, carried);
  goal accumulate = { r.wanted.accumulator, all.v, next };
  if (all.v && !all.negated)
    solve_regrouped (&accumulate, {}, {});
  accumulate.v = plain.v;
  if (r.whole->v == m_match.root->source && carried.v && plain.v
      && !plain.negated)
    solve_regrouped (&accumulate, {}, carried);
}

void
matcher::place_remaining_terms (const regrouping &r)
{
  survey_block (m_graph, m_match.root);
  unsigned carried = 0;
  for (unsigned i = 0; i < r.found.terms.length (); i++)
    if (const definition *home = r.found.terms[i].v->home)
      if (home->bb == m_match.root->bb && home->from_carried >= 0)
        carried |= 1u << i;

  /* Most of the sums planned here are for a match that loses.  */
  void *scratch = m_graph.allocate<char> ();
  unsigned kept = m_kept;
  term plain = r.found.partial (m_graph, r.unassigned & ~carried);
  place_terms (r, plain, r.found.partial (m_graph, r.unassigned & carried));
  if (m_kept == kept)
    m_graph.release (scratch);
}

/* Each term is matched before the next is chosen, which prunes the search.  */
void
matcher::assign_term (const regrouping &r)
{
  if (r.index == r.wanted.terms.length ())
    return place_remaining_terms (r);

  const md_node *node = r.wanted.terms[r.index].node;
  for (unsigned i = 0; i < r.found.terms.length (); i++)
    {
      const term &t = r.found.terms[i];
      if ((r.unassigned >> i & 1)
          && t.negated == r.wanted.terms[r.index].negated
          && (node->kind == MD_OPERATION ? node->code == t.v->code
              : node->kind == MD_OPERAND && r.wanted.accumulator
                  ? t.v->constant != nullptr
                  : true))
        {
          regrouping rest = { r.whole, r.wanted, r.found, r.index + 1,
                              r.unassigned & ~(1u << i) };
          goal others = { nullptr, nullptr, nullptr, &rest };
          goal first = { node, t.v, &others };
          solve (&first);
        }
    }
}

/* Matches G's node, the sum or difference CODE, with other groupings of its
   value's terms.  */
void
matcher::regroup (const goal *g, rtx_code code)
{
  sum found (g->v, m_match.root);
  unsigned count = found.terms.length ();
  if (count <= 2)
    return;
  if (found.cut_short)
    m_receiver.limit_reached (TERM_LIMIT);

  pattern_sum wanted (g->node, code);
  bool others_have_a_place = wanted.accumulator || g->v == m_match.root->source;
  if (wanted.regroupable_p ()
      && (others_have_a_place || count == wanted.terms.length ()))
    assign_term ({ g, wanted, found, 0, (1u << count) - 1 });
}

void
matcher::solve_operation (const goal *g)
{
  const md_node *node = g->node;
  const value *v = g->v;
  /* Lanes are numbered from the other end in assembly.  */
  if (node->code == VEC_SELECT && BYTES_BIG_ENDIAN)
    return;
  /* Scalar code keeps its scalar loads.  */
  if (node->code == VEC_SELECT && v->original->as_lane
      && VECTOR_MODE_P (m_match.result->mode))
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
      && node->number == v->number && visible_p (v, m_match.root))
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
    regroup (g, code);
}

void
matcher::solve (const goal *g)
{
  if (!g)
    return finish ();
  if (++m_steps > MAX_STEPS)
    return m_receiver.limit_reached (STEP_LIMIT);
  if (g->rest)
    return assign_term (*g->rest);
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
        binding &b = m_match.operands[g->node->number], saved = b;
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
  m_match.result = result;
  m_match.whole = whole;
  rtx destination = result == whole && GET_MODE (m_match.root->reg) == v->mode
                        ? m_match.root->reg
                        : stand_in (v->mode);
  for (const md_pattern *pattern :
       state_of<pattern_index, lifetime::unit> ().by_mode[v->mode])
    {
      m_match.pattern = pattern;
      m_steps = 0;
      goal source = { pattern->source (), v, nullptr };
      goal set = { pattern->destination (), result, &source };
      bind (&set, destination);
    }
}

} // namespace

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
