/* The order of a function's statements, and its division into spans.  */

#include "passes/address/layout.h"

namespace
{

const unsigned MAX_SPAN_LENGTH = 300;

/* Whether STMT becomes a call, which overwrites many registers.  */
bool
real_call_p (gimple *stmt)
{
  gcall *call = dyn_cast<gcall *> (stmt);
  return call && !gimple_inexpensive_call_p (call);
}

void
mark_enclosing_loops (bitmap loops, gimple *stmt)
{
  class loop *loop = gimple_bb (stmt)->loop_father;
  while (loop && bitmap_set_bit (loops, loop->num))
    loop = loop_outer (loop);
}

/* Besides calls, whatever might throw or stop the program ends a span, so that
   the statements of one block and span run together.  So does the clobber that
   ends a variable's life: GCC shares stack slots by where variables are
   mentioned, and does not see an address that is kept across a clobber.  */
bool
ends_span_p (gimple *stmt)
{
  if (stmt_could_throw_p (cfun, stmt))
    return true;
  if (is_gimple_call (stmt))
    return real_call_p (stmt)
           || (gimple_call_internal_p (stmt) && gimple_has_side_effects (stmt));
  return gimple_has_side_effects (stmt);
}

/* The span in which all of BB's predecessors end, or 0.  */
unsigned
inherited_span (basic_block bb, const vec<unsigned> &last_spans)
{
  unsigned span = 0;
  for (edge e : edges_of (bb->preds))
    {
      unsigned incoming = last_spans[e->src->index];
      if (!incoming || (span && incoming != span) || (e->flags & EDGE_COMPLEX)
          || e->src->loop_father != bb->loop_father)
        return 0;
      span = incoming;
    }
  return span;
}

edge
entry_edge (const class loop *loop)
{
  if (!loop || !loop_outer (loop) || !loop->header)
    return nullptr;
  edge entry = nullptr;
  for (edge e : edges_of (loop->header->preds))
    if (!dominated_by_p (CDI_DOMINATORS, e->src, loop->header))
      {
        if (entry || (e->flags & EDGE_COMPLEX))
          return nullptr;
        entry = e;
      }
  return entry;
}

} // namespace

code_layout::code_layout (function *fn)
    : m_function (fn), m_had_dominators (dom_info_available_p (CDI_DOMINATORS))
{
  calculate_dominance_info (CDI_DOMINATORS);

  for (class loop *loop : *get_loops (fn))
    m_entries.safe_push (entry_edge (loop));

  auto_vec<int> order;
  order.safe_grow (n_basic_blocks_for_fn (fn));
  order.truncate (
      pre_and_rev_post_order_compute_fn (fn, nullptr, order.address (), false));
  auto_vec<unsigned> last_spans, starts;
  last_spans.safe_grow_cleared (last_basic_block_for_fn (fn));

  m_statements.reserve (num_ssa_names);
  m_spans.reserve (num_ssa_names);
  unsigned span = 0;
  auto begin_span = [&] {
    starts.safe_push (m_statements.length ());
    span = starts.length ();
    m_regions.safe_push ({ span, 0 });
  };
  auto append = [&] (gimple *stmt) {
    if (m_statements.length () - starts[span - 1] > MAX_SPAN_LENGTH)
      begin_span ();
    gimple_set_uid (stmt, m_statements.length ());
    m_statements.safe_push (stmt);
    m_spans.safe_push (span);
    if (real_call_p (stmt))
      mark_enclosing_loops (m_loops_with_calls, stmt);
    if (gimple_clobber_p (stmt))
      mark_enclosing_loops (m_loops_with_clobbers, stmt);
    if (gimple_clobber_p (stmt) && VAR_P (gimple_assign_lhs (stmt)))
      m_clobbers.safe_push (
          { DECL_UID (gimple_assign_lhs (stmt)), gimple_uid (stmt) });
    if (ends_span_p (stmt))
      {
        place before = m_regions[span - 1];
        begin_span ();
        if (!gimple_clobber_p (stmt) && !stmt_ends_bb_p (stmt))
          m_regions.last ()
              = { before.number, before.calls + real_call_p (stmt) };
      }
  };

  for (int index : order)
    {
      basic_block bb = BASIC_BLOCK_FOR_FN (fn, index);
      span = inherited_span (bb, last_spans);
      if (!span)
        begin_span ();
      for (auto gsi = gsi_start_phis (bb); !gsi_end_p (gsi); gsi_next (&gsi))
        append (gsi.phi ());
      for (auto gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
           gsi_next_nondebug (&gsi))
        append (gsi_stmt (gsi));
      last_spans[index] = span;
    }
  std::sort (m_clobbers.begin (), m_clobbers.end ());
}

code_layout::~code_layout ()
{
  if (!m_had_dominators)
    free_dominance_info (m_function, CDI_DOMINATORS);
}

unsigned
code_layout::life (tree variable, const gimple *at) const
{
  auto position = [&] (unsigned uid) {
    return std::lower_bound (m_clobbers.begin (), m_clobbers.end (),
                             clobber (DECL_UID (variable), uid));
  };
  return position (gimple_uid (at)) - position (0);
}

bool
dominates_p (const gimple *a, const gimple *b)
{
  if (gimple_bb (a) == gimple_bb (b))
    return gimple_uid (a) <= gimple_uid (b);
  return dominated_by_p (CDI_DOMINATORS, gimple_bb (b), gimple_bb (a));
}

bool
unconditional_p (const gimple *stmt)
{
  basic_block bb = gimple_bb (stmt), end = bb->loop_father->latch;
  if (end && loop_outer (bb->loop_father))
    return dominated_by_p (CDI_DOMINATORS, end, bb);
  array_slice<edge> returns = edges_of (EXIT_BLOCK_PTR_FOR_FN (cfun)->preds);
  return std::all_of (returns.begin (), returns.end (), [&] (edge e) {
    return dominated_by_p (CDI_DOMINATORS, e->src, bb);
  });
}

bool
varies_in_loop_p (const class loop *loop, tree operand)
{
  if (TREE_CODE (operand) != SSA_NAME || SSA_NAME_IS_DEFAULT_DEF (operand))
    return false;
  return flow_bb_inside_loop_p (loop, gimple_bb (SSA_NAME_DEF_STMT (operand)));
}
