/* Replacing a loop by a stream's code; stream.h has the picture.  */

#include "passes/common/opaque-copy.h"
#include "passes/widemul/expose/splice.h"
#include "passes/widemul/expose/trace-writer.h"
#include "passes/widemul/gimple/operations.h"

namespace
{

/* A block in which ways come together.  */
struct meeting
{
  tree add_phi (tree like);
  void add_arguments (edge, const vec<tree> &values) const;

  basic_block bb;
  /* Their results; GCC moves a phi when it gains an edge.  */
  auto_vec<tree> phis;
};

tree
meeting::add_phi (tree like)
{
  phis.safe_push (make_ssa_name (TREE_TYPE (like)));
  create_phi_node (phis.last (), bb);
  return phis.last ();
}

void
meeting::add_arguments (edge e, const vec<tree> &values) const
{
  for (unsigned i = 0; i < phis.length (); i++)
    add_phi_arg (as_a<gphi *> (SSA_NAME_DEF_STMT (phis[i])),
                 unshare_expr (values[i]), e, UNKNOWN_LOCATION);
}

/* In each group of stores, the loads come first.  */
void
write_loads_first (trace_writer &writer, const wm_trace &trace)
{
  for (int end = 1, stores = 0; end <= trace.nodes.count; end++)
    if (end == trace.nodes.count
        || (wm_op_of (&trace, end - 1)->opcode == WM_STORE
            && ++stores % WM_STREAM_GROUP == 0))
      {
        writer.write_loads_until (end);
        writer.write_until (end);
      }
}

class stream_splicer
{
public:
  stream_splicer (const gimple_routine &source, const wm_stream &stream,
                  bool isolates)
      : m_source (source), m_stream (stream), m_isolates (isolates)
  {
  }

  basic_block splice ();

private:
  void detach_loop (edge entry, edge exit);
  void collect (trace_writer &, int first_node, const meeting &, vec<tree> *);
  edge branch (basic_block, tree_code, tree a, tree b, basic_block if_true,
               profile_probability);
  edge go_on_if (trace_writer &, const wm_test &, profile_probability);
  edge otherwise (edge taken, basic_block to);
  void end_lap (trace_writer &, const wm_lap &, const meeting *next);
  tree isolated (tree value);
  void start_round (const wm_round &, trace_writer &, meeting *);
  void write_tail (meeting *, profile_count);
  void write_short_rows (edge is_long, const meeting &tail);
  void write_long_rows (trace_writer &guard, const meeting &tail);

  const gimple_routine &m_source;
  const wm_stream &m_stream;
  bool m_isolates;
  meeting m_leave;
  auto_vec<tree> m_first_values;
  location_t m_test_location = UNKNOWN_LOCATION;
  /* The block in which copies are made for long rows, once they have begun.  */
  basic_block m_long_start = nullptr;
  hash_map<tree, tree> m_copies;
};

/* Leaves the loop without a way in.  M_LEAVE takes the place of its exit.  */
void
stream_splicer::detach_loop (edge entry, edge exit)
{
  for (gphi_iterator it = gsi_start_phis (entry->dest); !gsi_end_p (it);
       gsi_next (&it))
    m_first_values.safe_push (PHI_ARG_DEF_FROM_EDGE (it.phi (), entry));
  remove_edge (entry);

  m_leave.bb = split_edge (exit);
  remove_edge (single_pred_edge (m_leave.bb));
  for (int i = 0; i < m_stream.outputs.count; i++)
    {
      tree name = m_source.name_of (m_stream.outputs.at[i]);
      replace_uses (name, m_leave.add_phi (name));
    }
}

/* The values for the phis of TO, from the stream's list of nodes.  */
void
stream_splicer::collect (trace_writer &writer, int first_node,
                         const meeting &to, vec<tree> *values)
{
  for (unsigned i = 0; i < to.phis.length (); i++)
    values->safe_push (writer.name (m_stream.nodes.at[first_node + i],
                                    TREE_TYPE (to.phis[i])));
}

edge
stream_splicer::branch (basic_block bb, tree_code code, tree a, tree b,
                        basic_block if_true, profile_probability probability)
{
  gcond *test = gimple_build_cond (code, a, b, NULL_TREE, NULL_TREE);
  gimple_set_location (test, m_test_location);
  gimple_stmt_iterator it = gsi_last_bb (bb);
  gsi_insert_after (&it, test, GSI_NEW_STMT);
  edge taken = make_edge (bb, if_true, EDGE_TRUE_VALUE);
  taken->probability = probability;
  return taken;
}

/* Ends the writer's block with TEST, and goes on in a new one where it holds.
 */
edge
stream_splicer::go_on_if (trace_writer &writer, const wm_test &test,
                          profile_probability probability)
{
  basic_block from = writer.bb;
  writer.bb = add_block (from, from->count.apply_probability (probability));
  return branch (from, tree_code_for (test.comparison), writer.value (test.a),
                 writer.value (test.b), writer.bb, probability);
}

edge
stream_splicer::otherwise (edge taken, basic_block to)
{
  edge other = make_edge (taken->src, to, EDGE_FALSE_VALUE);
  other->probability = taken->probability.invert ();
  return other;
}

/* Leaves, or else goes on: to NEXT, if that is not null.  */
void
stream_splicer::end_lap (trace_writer &writer, const wm_lap &lap,
                         const meeting *next)
{
  auto_vec<tree> outputs, values;
  collect (writer, lap.first_node + m_stream.phi_count, m_leave, &outputs);
  edge repeats = go_on_if (writer, lap.repeats, profile_probability::even ());
  m_leave.add_arguments (otherwise (repeats, m_leave.bb), outputs);
  if (!next)
    return;
  collect (writer, lap.first_node, *next, &values);
  next->add_arguments (
      make_single_succ_edge (writer.bb, next->bb, EDGE_FALLTHRU), values);
}

/* Long rows work on copies that GCC cannot merge with their originals.  Short
   rows then need no register to be saved for them.  */
tree
stream_splicer::isolated (tree value)
{
  if (!m_long_start || TREE_CODE (value) != SSA_NAME)
    return value;
  tree &copy = m_copies.get_or_insert (value);
  if (!copy)
    {
      gimple_stmt_iterator it = gsi_start_bb (m_long_start);
      copy = make_ssa_name (TREE_TYPE (value));
      gsi_insert_before (&it, build_opaque_copy (copy, value), GSI_SAME_STMT);
    }
  return copy;
}

/* Starts ROUND in the block of START, whose phis are its inputs.  */
void
stream_splicer::start_round (const wm_round &round, trace_writer &writer,
                             meeting *start)
{
  writer.bb = start->bb;
  int first_phi = m_source.routine.blocks.at[m_stream.header].first_op;
  const int *inputs = &m_stream.nodes.at[round.first_input];
  for (int i = 0; i < m_stream.phi_count; i++)
    writer.bind (inputs[i], NULL_TREE);
  writer.replace_inputs ([&] (tree name) { return isolated (name); });
  for (int i = 0; i < m_stream.phi_count; i++)
    writer.bind (inputs[i], start->add_phi (m_source.name_of (first_phi + i)));
}

void
stream_splicer::write_tail (meeting *tail, profile_count count)
{
  tail->bb = add_block (m_leave.bb, count);
  trace_writer writer (m_stream.tail.trace, &m_source);
  start_round (m_stream.tail, writer, tail);
  writer.write_until (m_stream.tail.trace.nodes.count);
  end_lap (writer, m_stream.tail.last, tail);
}

void
stream_splicer::write_short_rows (edge is_long, const meeting &tail)
{
  if (!m_stream.lap_count)
    return tail.add_arguments (otherwise (is_long, tail.bb), m_first_values);
  trace_writer writer (m_stream.peeled, &m_source);
  writer.bb = add_block (is_long->src, is_long->count ());
  otherwise (is_long, writer.bb);
  for (int i = 0; i < m_stream.lap_count; i++)
    {
      writer.write_until (m_stream.laps[i].end);
      end_lap (writer, m_stream.laps[i],
               i == m_stream.lap_count - 1 ? &tail : nullptr);
    }
}

void
stream_splicer::write_long_rows (trace_writer &guard, const meeting &tail)
{
  profile_count count = guard.bb->count;
  auto_vec<tree> first_values, next_values;
  for (tree value : m_first_values)
    first_values.safe_push (isolated (value));
  guard.write_until (m_stream.guard.nodes.count);
  edge is_apart = go_on_if (guard, m_stream.is_apart,
                            profile_probability::very_likely ());
  tail.add_arguments (otherwise (is_apart, tail.bb), first_values);

  meeting fast = { add_block (guard.bb, count + count), {} };
  trace_writer writer (m_stream.fast.trace, &m_source);
  start_round (m_stream.fast, writer, &fast);
  fast.add_arguments (make_single_succ_edge (guard.bb, fast.bb, EDGE_FALLTHRU),
                      first_values);
  write_loads_first (writer, m_stream.fast.trace);
  collect (writer, m_stream.fast.last.first_node, fast, &next_values);
  edge again = branch (fast.bb, NE_EXPR, writer.value (m_stream.counter),
                       guard.value (m_stream.limit), fast.bb,
                       profile_probability::even ());
  fast.add_arguments (again, next_values);
  writer.bb = add_block (fast.bb, count);
  otherwise (again, writer.bb);
  end_lap (writer, m_stream.fast.last, &tail);
}

basic_block
stream_splicer::splice ()
{
  begin_splice ();
  edge entry = m_source.real_edge (m_stream.entry);
  edge exit = m_source.real_edge (m_stream.exit);
  m_test_location = gimple_location (gsi_stmt (gsi_last_bb (exit->src)));

  trace_writer guard (m_stream.guard, &m_source);
  guard.bb = split_edge (entry);
  detach_loop (single_succ_edge (guard.bb), exit);
  guard.write_until (m_stream.length_end);
  edge is_long
      = go_on_if (guard, m_stream.is_long, profile_probability::even ());

  meeting tails[2] = {};
  write_tail (&tails[0], is_long->count ());
  write_short_rows (is_long, tails[0]);
  if (m_isolates)
    {
      m_long_start = guard.bb;
      write_tail (&tails[1], is_long->count ());
    }
  write_long_rows (guard, tails[m_isolates]);
  end_splice (m_leave.bb);
  return m_leave.bb;
}

} // namespace

basic_block
replace_loop (const gimple_routine &source, const wm_stream &stream,
              const wm_target &target)
{
  return stream_splicer (source, stream, wm_is_cramped (&target)).splice ();
}
