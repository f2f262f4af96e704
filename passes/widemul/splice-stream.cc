/* Putting a stream's new code ahead of its loop; stream.h has the picture.  */

#include "passes/address/layout.h"
#include "passes/widemul/block.h"
#include "passes/widemul/splice.h"
#include "passes/widemul/trace-writer.h"

namespace
{

/* A block in which the ways to the loop, or from it, come together.  */
struct meeting
{
  basic_block bb;
  /* Their results; GCC moves a phi when it gains an edge.  */
  auto_vec<tree> phis;
};

class stream_splicer
{
public:
  stream_splicer (const gimple_routine &source, const wm_stream &stream)
      : m_source (source), m_stream (stream)
  {
  }

  void splice ();

private:
  void make_meetings (edge entry, edge exit);
  void collect (trace_writer &, int first_node, const meeting &, vec<tree> *);
  edge branch (trace_writer &, const wm_test &, profile_probability);
  void otherwise (edge taken, basic_block to, const meeting *,
                  const vec<tree> &);
  void end_lap (trace_writer &, const wm_lap &, bool is_last);
  void write_round (trace_writer &);
  void write_fast_loop (basic_block setup, tree limit);

  const gimple_routine &m_source;
  const wm_stream &m_stream;
  meeting m_resume, m_leave;
  auto_vec<tree> m_first_values;
  location_t m_test_location = UNKNOWN_LOCATION;
};

void
add_arguments (const meeting &to, edge e, const vec<tree> &values)
{
  for (unsigned i = 0; i < to.phis.length (); i++)
    add_phi_arg (as_a<gphi *> (SSA_NAME_DEF_STMT (to.phis[i])),
                 unshare_expr (values[i]), e, UNKNOWN_LOCATION);
}

gphi *
add_phi (meeting *at, tree like)
{
  at->phis.safe_push (make_ssa_name (TREE_TYPE (like)));
  return create_phi_node (at->phis.last (), at->bb);
}

/* The resuming block is left without a predecessor.  */
void
stream_splicer::make_meetings (edge entry, edge exit)
{
  class loop *loop = entry->dest->loop_father;
  m_resume.bb = split_edge (entry);
  entry = single_succ_edge (m_resume.bb);
  remove_edge (single_pred_edge (m_resume.bb));
  for (gphi_iterator it = gsi_start_phis (entry->dest); !gsi_end_p (it);
       gsi_next (&it))
    {
      m_first_values.safe_push (PHI_ARG_DEF_FROM_EDGE (it.phi (), entry));
      gphi *phi = add_phi (&m_resume, gimple_phi_result (it.phi ()));
      SET_PHI_ARG_DEF (it.phi (), entry->dest_idx, gimple_phi_result (phi));
    }

  m_leave.bb = split_edge (exit);
  for (int i = 0; i < m_stream.outputs.count; i++)
    {
      tree name = m_source.name_of (m_stream.outputs.at[i]);
      gphi *phi = add_phi (&m_leave, name);
      imm_use_iterator users;
      gimple *user;
      use_operand_p use;
      FOR_EACH_IMM_USE_STMT (user, users, name)
        if (!flow_bb_inside_loop_p (loop, gimple_bb (user)))
          {
            FOR_EACH_IMM_USE_ON_STMT (use, users)
              SET_USE (use, gimple_phi_result (phi));
            update_stmt (user);
          }
      add_phi_arg (phi, name, single_pred_edge (m_leave.bb), UNKNOWN_LOCATION);
    }
}

/* Debug statements after LOOP can no longer count on its other values.  */
void
reset_debug_uses (class loop *loop)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (auto it = gsi_start_bb (bb);
         !gsi_end_p (it) && !flow_bb_inside_loop_p (loop, bb); gsi_next (&it))
      {
        bool is_stale = false;
        ssa_op_iter operands;
        tree name;
        FOR_EACH_SSA_TREE_OPERAND (name, gsi_stmt (it), operands, SSA_OP_USE)
          is_stale |= varies_in_loop_p (loop, name);
        if (is_stale && gimple_debug_bind_p (gsi_stmt (it)))
          {
            gimple_debug_bind_reset_value (gsi_stmt (it));
            update_stmt (gsi_stmt (it));
          }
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
end_with_test (basic_block bb, gcond *test, basic_block if_true,
               profile_probability probability)
{
  gimple_stmt_iterator it = gsi_last_bb (bb);
  gsi_insert_after (&it, test, GSI_NEW_STMT);
  edge taken = make_edge (bb, if_true, EDGE_TRUE_VALUE);
  taken->probability = probability;
  return taken;
}

/* Ends the writer's block with TEST, and goes on in a new one where it holds.
 */
edge
stream_splicer::branch (trace_writer &writer, const wm_test &test,
                        profile_probability probability)
{
  gcond *stmt = gimple_build_cond (tree_code_for (test.comparison),
                                   writer.value (test.a), writer.value (test.b),
                                   NULL_TREE, NULL_TREE);
  gimple_set_location (stmt, m_test_location);
  basic_block from = writer.bb;
  writer.bb = add_block (from, from->count.apply_probability (probability));
  return end_with_test (from, stmt, writer.bb, probability);
}

/* Adds the other edge of a test.  */
void
stream_splicer::otherwise (edge taken, basic_block to, const meeting *meets,
                           const vec<tree> &values)
{
  edge other = make_edge (taken->src, to, EDGE_FALSE_VALUE);
  other->probability = taken->probability.invert ();
  if (meets)
    add_arguments (*meets, other, values);
}

void
stream_splicer::end_lap (trace_writer &writer, const wm_lap &lap, bool is_last)
{
  auto_vec<tree> outputs, next;
  collect (writer, lap.first_node + m_stream.phi_count, m_leave, &outputs);
  otherwise (branch (writer, lap.repeats, profile_probability::even ()),
             m_leave.bb, &m_leave, outputs);
  if (!is_last)
    return;
  collect (writer, lap.first_node, m_resume, &next);
  add_arguments (m_resume,
                 make_single_succ_edge (writer.bb, m_resume.bb, EDGE_FALLTHRU),
                 next);
}

/* In each group of stores, the loads come first.  */
void
stream_splicer::write_round (trace_writer &writer)
{
  const wm_trace &fast = m_stream.fast;
  for (int end = 1, stores = 0; end <= fast.nodes.count; end++)
    if (end == fast.nodes.count
        || (wm_op_of (&fast, end - 1)->opcode == WM_STORE
            && ++stores % WM_STREAM_GROUP == 0))
      {
        writer.write_loads_until (end);
        writer.write_until (end);
      }
}

void
stream_splicer::write_fast_loop (basic_block setup, tree limit)
{
  meeting round = { add_block (setup, setup->count + setup->count), {} };
  trace_writer writer (m_stream.fast, &m_source);
  writer.bb = round.bb;
  for (int i = 0; i < m_stream.phi_count; i++)
    writer.bind (m_stream.nodes.at[i],
                 gimple_phi_result (add_phi (&round, m_resume.phis[i])));
  add_arguments (round, make_single_succ_edge (setup, round.bb, EDGE_FALLTHRU),
                 m_first_values);

  write_round (writer);
  auto_vec<tree> next;
  collect (writer, m_stream.round.first_node, round, &next);
  gcond *test = gimple_build_cond (NE_EXPR, writer.value (m_stream.counter),
                                   limit, NULL_TREE, NULL_TREE);
  gimple_set_location (test, m_test_location);
  edge again
      = end_with_test (round.bb, test, round.bb, profile_probability::even ());
  add_arguments (round, again, next);
  writer.bb = add_block (round.bb, setup->count);
  otherwise (again, writer.bb, nullptr, vNULL);
  end_lap (writer, m_stream.round, true);
}

void
stream_splicer::splice ()
{
  begin_splice ();
  edge entry = m_source.real_edge (m_stream.entry);
  edge exit = m_source.real_edge (m_stream.exit);
  class loop *loop = entry->dest->loop_father;
  m_test_location = gimple_location (gsi_stmt (gsi_last_bb (exit->src)));

  trace_writer guard (m_stream.guard, &m_source);
  guard.bb = split_edge (entry);
  make_meetings (single_succ_edge (guard.bb), exit);
  reset_debug_uses (loop);

  guard.write_until (m_stream.length_end);
  edge is_long = branch (guard, m_stream.is_long, profile_probability::even ());
  trace_writer peeled (m_stream.peeled, &m_source);
  peeled.bb = m_stream.lap_count ? add_block (is_long->src, is_long->count ())
                                 : m_resume.bb;
  otherwise (is_long, peeled.bb, m_stream.lap_count ? nullptr : &m_resume,
             m_first_values);
  for (int i = 0; i < m_stream.lap_count; i++)
    {
      peeled.write_until (m_stream.laps[i].end);
      end_lap (peeled, m_stream.laps[i], i == m_stream.lap_count - 1);
    }

  guard.write_until (m_stream.guard.nodes.count);
  otherwise (
      branch (guard, m_stream.is_apart, profile_probability::very_likely ()),
      m_resume.bb, &m_resume, m_first_values);
  write_fast_loop (guard.bb, guard.value (m_stream.limit));
  end_splice ();
}

} // namespace

void
add_fast_loop (const gimple_routine &source, const wm_stream &stream)
{
  stream_splicer (source, stream).splice ();
}
