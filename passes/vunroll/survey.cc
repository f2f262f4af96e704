/* Reading a function for the planner.

   Each loop is walked, to learn what it costs and which arrays it would access
   in fixed places.  Register pressure is reckoned as by a linear scan: the
   statements are numbered with each loop's together, and a vector is live from
   its first mention to its last, and throughout any loop that it enters.  */

#include "passes/vunroll/survey.h"
#include "passes/vunroll/arrays.h"
#include "passes/vunroll/core/plan.h"
#include "passes/vunroll/environment.h"
#include "passes/vunroll/walk.h"
#include "plugin/report.h"

namespace
{

const int MAX_FREQUENCY = 1 << 30;

int64_t
frequency_of (profile_count count)
{
  sreal scaled
      = count.to_sreal_scale (ENTRY_BLOCK_PTR_FOR_FN (cfun)->count) * VU_ONCE;
  return scaled > MAX_FREQUENCY ? MAX_FREQUENCY : MAX (scaled.to_int (), 1);
}

void
widen (vu_span *span, const vu_span &other)
{
  span->first = MIN (span->first, other.first);
  span->last = MAX (span->last, other.last);
}

const vu_span NOWHERE = { INT_MAX, 0, 0 };

class survey
{
public:
  explicit survey (block_set &select_arms);
  void plan (vec<class loop *> *loops, vec<tree> *arrays, int *budget);

private:
  void number_statements ();
  vu_span reach_of (gimple *, class loop *home);
  void measure_pressure ();
  void read_arrays ();
  void read_loop (unsigned index);
  void judge_array (unsigned index);
  int index_of (tree variable) const;
  bool has_plan () const;

  vu_loop &
  model_of (class loop *loop)
  {
    return m_loop_models[m_loop_indices[loop->num]];
  }

  block_set &m_select_arms;
  /* From the inside out, and the function last.  */
  auto_vec<class loop *> m_loops;
  auto_vec<vu_loop> m_loop_models;
  /* By the loop's number.  */
  auto_vec<int> m_loop_indices;
  auto_vec<vu_span> m_loop_spans;
  auto_vec<vu_arrays> m_indexed_within;

  auto_vec<tree> m_variables;
  /* As the function is, and as the loops that index each would be.  */
  auto_vec<mention> m_mentions[VU_MAX_ARRAYS];
  auto_vec<mention> m_unrolled_mentions[VU_MAX_ARRAYS];
  vu_array m_arrays[VU_MAX_ARRAYS] = {};
  /* Those that the source accesses as vectors.  */
  vu_arrays m_hold_vectors = 0;
  hash_map<gimple *, int> m_positions;
  auto_vec<int> m_pressure;
};

survey::survey (block_set &select_arms) : m_select_arms (select_arms)
{
  m_loop_indices.safe_grow (number_of_loops (cfun));
  m_indexed_within.safe_grow_cleared (number_of_loops (cfun));
  for (class loop *loop :
       loops_list (cfun, LI_FROM_INNERMOST | LI_INCLUDE_ROOT))
    {
      m_loop_indices[loop->num] = m_loops.length ();
      m_loops.safe_push (loop);
    }
  m_loop_models.safe_grow_cleared (m_loops.length ());
  for (class loop *loop : m_loops)
    model_of (loop).parent
        = loop_outer (loop) ? m_loop_indices[loop_outer (loop)->num] : -1;
}

void
survey::number_statements ()
{
  auto_vec<int> order;
  order.safe_grow (n_basic_blocks_for_fn (cfun));
  auto_bitmap exits;
  bitmap_set_bit (exits, EXIT_BLOCK);
  order.truncate (rev_post_order_and_mark_dfs_back_seme (
      cfun, single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)), exits, true,
      order.address (), nullptr));
  for (unsigned i = 0; i < number_of_loops (cfun); i++)
    m_loop_spans.safe_push (NOWHERE);

  int position = 0;
  for (int index : order)
    {
      basic_block bb = BASIC_BLOCK_FOR_FN (cfun, index);
      int first = position++;
      for (auto it = gsi_start_phis (bb); !gsi_end_p (it); gsi_next (&it))
        m_positions.put (it.phi (), first);
      for (auto it = gsi_start_nondebug_bb (bb); !gsi_end_p (it);
           gsi_next_nondebug (&it))
        {
          gimple *stmt = gsi_stmt (it);
          m_positions.put (stmt, position);
          if (gimple_code (stmt) != GIMPLE_LABEL)
            position++;
          model_of (bb->loop_father).rolled_size += size_of (stmt);
        }
      widen (&m_loop_spans[bb->loop_father->num], { first, position, 0 });
    }
  m_pressure.safe_grow_cleared (position + 1);
  for (class loop *loop : m_loops)
    if (class loop *outer = loop_outer (loop))
      {
        widen (&m_loop_spans[outer->num], m_loop_spans[loop->num]);
        model_of (outer).rolled_size += model_of (loop).rolled_size;
      }
}

/* Where a value of loop HOME is live because STMT mentions it.  */
vu_span
survey::reach_of (gimple *stmt, class loop *home)
{
  class loop *loop = gimple_bb (stmt)->loop_father;
  unsigned depth = loop_depth (find_common_loop (loop, home));
  if (depth < loop_depth (loop))
    return m_loop_spans[superloop_at_depth (loop, depth + 1)->num];
  int position = m_positions.get_or_insert (stmt);
  return { position, position, 0 };
}

void
survey::measure_pressure ()
{
  auto_vec<tree> names = defined_names ();
  for (tree parm = DECL_ARGUMENTS (cfun->decl); parm; parm = DECL_CHAIN (parm))
    if (tree name = ssa_default_def (cfun, parm))
      names.safe_push (name);
  for (tree name : names)
    {
      if (!VECTOR_TYPE_P (TREE_TYPE (name))
          && !SCALAR_FLOAT_TYPE_P (TREE_TYPE (name)))
        continue;
      gimple *def = SSA_NAME_DEF_STMT (name);
      class loop *home
          = gimple_bb (def) ? gimple_bb (def)->loop_father : m_loops.last ();
      int first = m_positions.get_or_insert (def);
      vu_span span = { first, first, 0 };
      imm_use_iterator iter;
      use_operand_p use;
      FOR_EACH_IMM_USE_FAST (use, iter, name)
        if (!is_gimple_debug (USE_STMT (use))
            && m_positions.get (USE_STMT (use)))
          span.last = MAX (span.last, reach_of (USE_STMT (use), home).last);
      m_pressure[span.first]++;
      m_pressure[span.last]--;
    }
  for (unsigned i = 1; i < m_pressure.length (); i++)
    m_pressure[i] += m_pressure[i - 1];

  /* No vector register survives a call.  */
  for (auto entry : m_positions)
    if (real_call_p (entry.first) && !gimple_call_noreturn_p (entry.first)
        && optimize_bb_for_speed_p (gimple_bb (entry.first)))
      m_pressure[entry.second] = 2 * VU_REGISTERS;
}

int
survey::index_of (tree variable) const
{
  const tree *found
      = std::find (m_variables.begin (), m_variables.end (), variable);
  return found == m_variables.end () ? -1 : found - m_variables.begin ();
}

void
survey::read_arrays ()
{
  values known;
  auto_vec<mention> mentions;
  find_all_mentions (known, &mentions);
  /* The tuples of intrinsics are many, and in registers already.  */
  for (const mention &m : mentions)
    if ((m.kind == mention::PIN || TREE_ADDRESSABLE (m.variable)
         || DECL_MODE (m.variable) == BLKmode)
        && m_variables.length () < VU_MAX_ARRAYS && index_of (m.variable) < 0)
      m_variables.safe_push (m.variable);
  for (const mention &m : mentions)
    if (index_of (m.variable) >= 0)
      m_mentions[index_of (m.variable)].safe_push (m);

  for (unsigned i = 0; i < m_variables.length (); i++)
    {
      if (!drop_escaped (&m_mentions[i]))
        m_mentions[i].truncate (0);
      if (first_vector_in (TREE_TYPE (m_variables[i])))
        m_hold_vectors |= (vu_arrays)1 << i;
      for (const mention &m : m_mentions[i])
        if (m.kind == mention::PIN)
          model_of (gimple_bb (m.stmt)->loop_father).indexed |= (vu_arrays)1
                                                                << i;
    }
}

void
survey::read_loop (unsigned index)
{
  class loop *loop = m_loops[index];
  vu_loop &model = m_loop_models[index];
  vu_arrays indexed = m_indexed_within[loop->num] |= model.indexed;
  m_indexed_within[loop_outer (loop)->num] |= indexed;

  walk path (loop);
  auto_vec<mention> mentions;
  bool has_vectors = false;
  bool is_vectorized = false;
  while (gimple *stmt = path.next ())
    {
      find_mentions (stmt, path.known, &mentions);
      has_vectors |= vector_statement_p (stmt);
      is_vectorized |= vectorized_p (stmt);
    }
  if (path.obstacle)
    {
      if (model.indexed & m_hold_vectors)
        model.obstacle = path.obstacle;
      return;
    }

  model.can_unroll = true;
  model.is_vector_code = has_vectors && !is_vectorized;
  model.frequency = frequency_of (path.entry->count ());
  model.rolled_cost = path.rolled_cost;
  model.unrolled_size = path.unrolled_size;
  model.counting = path.counting;
  for (const mention &m : mentions)
    {
      int array = index_of (m.variable);
      vu_arrays bit = array < 0 ? 0 : indexed & (vu_arrays)1 << array;
      if (!bit)
        continue;
      if (m.kind >= mention::ESCAPE)
        model.pinned |= bit;
      else
        m_unrolled_mentions[array].safe_push (m);
      if (m.kind > mention::STORE)
        continue;
      bool is_vector
          = VECTOR_TYPE_P (TREE_TYPE (gimple_op (m.stmt, m.operand)));
      model.accesses[array] += is_vector || m.size > UNITS_PER_WORD;
      if (is_vector && model.is_vector_code)
        m_hold_vectors |= bit;
    }
}

/* The instructions that promotion saves at M, if each element has SIZE bytes.
 */
int
saving_at (const mention &m, int size)
{
  int whole = int_size_in_bytes (TREE_TYPE (m.variable));
  switch (m.kind)
    {
    case mention::LOAD:
    case mention::STORE:
      return (int)m.size == size;
    case mention::COPY:
      return m.size / size / 2;
    case mention::OPERAND:
      return DECL_MODE (m.variable) == BLKmode ? -(int)m.size / size : 0;
    case mention::ESCAPE:
      return -whole / size;
    default:
      return 0;
    }
}

void
survey::judge_array (unsigned index)
{
  const vec<mention> &mentions = m_mentions[index];
  vec<mention> &all = m_unrolled_mentions[index];
  all.safe_splice (mentions);
  tree type = mentions.is_empty () ? NULL_TREE
                                   : element_type_for (all, m_select_arms);
  if (!type || !(m_hold_vectors >> index & 1))
    return;

  class loop *home = gimple_bb (mentions[0].stmt)->loop_father;
  for (const mention &m : mentions)
    home = find_common_loop (home, gimple_bb (m.stmt)->loop_father);
  vu_array &array = m_arrays[index];
  array = { true, true, NOWHERE, 0, false, nullptr };
  if (TREE_CODE (m_variables[index]) == PARM_DECL)
    array.span.first = 0;
  int size = int_size_in_bytes (type);
  array.span.registers
      = int_size_in_bytes (TREE_TYPE (m_variables[index])) / size;
  for (const mention &m : mentions)
    {
      basic_block bb = gimple_bb (m.stmt);
      /* The result of a call needs no register during it.  */
      vu_span reach = reach_of (m.stmt, home);
      reach.first += m.kind == mention::OPERAND && bb->loop_father == home;
      widen (&array.span, reach);
      if (m.kind == mention::PIN)
        widen (&array.span, m_loop_spans[bb->loop_father->num]);
      array.gain += frequency_of (bb->count) * saving_at (m, size);
      array.is_temporary
          &= m.kind == mention::COPY || m.kind == mention::OPERAND;
    }
}

bool
survey::has_plan () const
{
  return std::any_of (m_loop_models.begin (), m_loop_models.end (),
                      [] (const vu_loop &loop) { return loop.is_unrolled; })
         || std::any_of (m_arrays, m_arrays + VU_MAX_ARRAYS,
                         [] (const vu_array &a) { return a.is_promoted; });
}

void
survey::plan (vec<class loop *> *loops, vec<tree> *arrays, int *budget)
{
  number_statements ();
  read_arrays ();
  for (unsigned i = 0; i + 1 < m_loops.length (); i++)
    read_loop (i);
  for (unsigned i = 0; i < m_variables.length (); i++)
    judge_array (i);
  if (m_hold_vectors)
    measure_pressure ();

  vu_function model = { m_loop_models.address (), m_arrays,
                        (int)m_loops.length (),   (int)m_variables.length (),
                        m_pressure.address (),    *budget };
  vu_plan (&model);
  if (has_plan () && arithmetic_is_ordered_p ())
    return report_refusal (
        dump_user_location_t::from_function_decl (cfun->decl),
        "vector loops and arrays stay: the function may change or read the "
        "floating-point environment");

  for (class loop *loop : m_loops)
    {
      const vu_loop &plan = model_of (loop);
      if (!plan.is_unrolled && plan.obstacle)
        report_refusal (loop_location (loop), "a vector loop stays rolled: %s",
                        plan.obstacle);
      else if (plan.is_unrolled && !model.loops[plan.parent].is_unrolled
               && claim_rewrite (loop_location (loop),
                                 "a short loop becomes straight-line code: "
                                 "about %d instructions instead of %d",
                                 plan.unrolled_size, plan.rolled_cost))
        loops->safe_push (loop);
    }
  for (unsigned i = 0; i < m_variables.length (); i++)
    if (m_arrays[i].is_promoted)
      arrays->safe_push (m_variables[i]);
    else if (m_arrays[i].obstacle && !m_arrays[i].is_temporary)
      report_refusal (user_location (m_mentions[i][0].stmt),
                      "an array of vectors stays in memory: %s",
                      m_arrays[i].obstacle);
  *budget = model.budget;
}

} // namespace

void
plan_function (block_set &select_arms, vec<class loop *> *loops,
               vec<tree> *arrays, int *budget)
{
  survey (select_arms).plan (loops, arrays, budget);
}

dump_user_location_t
loop_location (class loop *loop)
{
  basic_block bb = loop->latch ? loop->latch : loop->header;
  if (gimple *last = gsi_stmt (gsi_last_nondebug_bb (bb)))
    return user_location (last);
  return dump_user_location_t::from_function_decl (cfun->decl);
}
