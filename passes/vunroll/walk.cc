/* Running a loop at compile time, without changing it.

   A walk ends at the first test that the counters do not decide, so what it
   yields is what every run of the loop does, in the same order.  It admits only
   statements that never expand to a jump, since GCC might remove such a jump
   from the loop and yet leave it in a copy.  */

#include "passes/vunroll/walk.h"
#include "passes/vunroll/environment.h"

namespace
{

const int MAX_ITERATIONS = 32;
const unsigned MAX_STEPS = 3000;
const unsigned MAX_BLOCK_BYTES = 512;
const int BYTES_PER_PAIR = 32;

edge
only_entry (class loop *loop)
{
  edge entry = nullptr;
  for (edge e : edges_of (loop->header->preds))
    if (!flow_bb_inside_loop_p (loop, e->src))
      {
        if (entry)
          return nullptr;
        entry = e;
      }
  return entry;
}

/* A vector of fixed length, a scalar in one register, or a plain aggregate.
   GCC also MOVES vectors as wider integers.  */
bool
simple_type_p (tree type, bool moves)
{
  if (VOID_TYPE_P (type))
    return true;
  HOST_WIDE_INT size = int_size_in_bytes (type);
  return size >= 0 && TREE_CODE (type) != COMPLEX_TYPE
         && !DECIMAL_FLOAT_TYPE_P (type)
         && GET_MODE_CLASS (TYPE_MODE (type)) != MODE_VECTOR_BOOL
         && size <= (moves || VECTOR_TYPE_P (type) || AGGREGATE_TYPE_P (type)
                         ? MAX_BLOCK_BYTES
                         : UNITS_PER_WORD);
}

bool
may_jump_p (gassign *stmt)
{
  switch (gimple_assign_rhs_code (stmt))
    {
    case COND_EXPR:
    case TRUNC_DIV_EXPR:
    case CEIL_DIV_EXPR:
    case FLOOR_DIV_EXPR:
    case ROUND_DIV_EXPR:
    case TRUNC_MOD_EXPR:
    case CEIL_MOD_EXPR:
    case FLOOR_MOD_EXPR:
    case ROUND_MOD_EXPR:
    case LTGT_EXPR:
    case UNEQ_EXPR:
      return true;
    default:
      return false;
    }
}

bool
copyable_p (gimple *stmt)
{
  if (gimple_clobber_p (stmt))
    return true;
  if (!(is_gimple_assign (stmt) || is_gimple_call (stmt))
      || gimple_has_volatile_ops (stmt) || stmt_ends_bb_p (stmt)
      || real_call_p (stmt) || uses_environment_p (stmt))
    return false;
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    if (gimple_op (stmt, i)
        && !simple_type_p (TREE_TYPE (gimple_op (stmt, i)),
                           gimple_assign_single_p (stmt)))
      return false;
  return !is_gimple_assign (stmt) || !may_jump_p (as_a<gassign *> (stmt));
}

bool
ignorable_p (gimple *stmt)
{
  if (auto *label = dyn_cast<glabel *> (stmt))
    return !FORCED_LABEL (gimple_label_label (label));
  return is_gimple_debug (stmt) || is_a<gcond *> (stmt);
}

} // namespace

unsigned
block_call_size (gimple *stmt)
{
  if (!block_call_p (stmt))
    return 0;
  tree size = gimple_call_arg (stmt, 2);
  return !gimple_call_lhs (stmt) && tree_fits_uhwi_p (size)
                 && tree_to_uhwi (size) <= MAX_BLOCK_BYTES
             ? tree_to_uhwi (size)
             : 0;
}

bool
intrinsic_p (gimple *stmt)
{
  tree callee = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : NULL_TREE;
  return callee && fndecl_built_in_p (callee, BUILT_IN_MD);
}

bool
real_call_p (gimple *stmt)
{
  if (!is_gimple_call (stmt))
    return false;
  if (gimple_call_internal_p (stmt))
    return !direct_internal_fn_p (gimple_call_internal_fn (stmt));
  return !intrinsic_p (stmt) && !gimple_call_builtin_p (stmt, BUILT_IN_PREFETCH)
         && !block_call_size (stmt);
}

int
size_of (gimple *stmt)
{
  if (auto *test = dyn_cast<gcond *> (stmt))
    return integer_zerop (gimple_cond_rhs (test)) ? 1 : 2;
  if (is_gimple_call (stmt))
    return MAX (1, 2 * block_call_size (stmt) / BYTES_PER_PAIR);
  if (!is_gimple_assign (stmt) || gimple_clobber_p (stmt))
    return 0;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  if (TYPE_MODE (type) == BLKmode)
    return 2 * CEIL (MAX (int_size_in_bytes (type), 1), BYTES_PER_PAIR);
  if (gimple_vuse (stmt))
    return 1;
  tree_code code = gimple_assign_rhs_code (stmt);
  return code != SSA_NAME && code != VIEW_CONVERT_EXPR
         && !(CONVERT_EXPR_CODE_P (code)
              && tree_nop_conversion_p (type,
                                        TREE_TYPE (gimple_assign_rhs1 (stmt))));
}

bool
vector_statement_p (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  return result && VECTOR_TYPE_P (TREE_TYPE (result));
}

bool
vectorized_p (gimple *stmt)
{
  ssa_op_iter iter;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, iter, SSA_OP_USE | SSA_OP_DEF)
    if (tree variable = SSA_NAME_VAR (name))
      if (DECL_ARTIFICIAL (variable) && DECL_NAME (variable)
          && !strncmp (IDENTIFIER_POINTER (DECL_NAME (variable)), "vect", 4))
        return true;
  return false;
}

walk::walk (class loop *loop)
    : loop (loop), entry (only_entry (loop)), known (entry),
      m_iterations_left (MAX_ITERATIONS)
{
  if (entry)
    follow (entry);
  else
    obstacle = "it has several entries";
}

walk::walk (class loop *loop, int iterations) : walk (loop)
{
  m_iterations_left = iterations - 1;
  m_ignores_test = true;
  for (auto it = gsi_start_phis (loop->header); !gsi_end_p (it); gsi_next (&it))
    known.set (gimple_phi_result (it.phi ()),
               { gimple_phi_result (it.phi ()), 0, 0 });
}

/* All phis of a block take their values at once.  */
void
walk::follow (edge e)
{
  m_block = nullptr;
  if (!flow_bb_inside_loop_p (loop, e->dest))
    {
      exit = e;
      return;
    }
  auto_vec<std::pair<tree, value>, 16> moves;
  for (auto it = gsi_start_phis (e->dest); !gsi_end_p (it); gsi_next (&it))
    if (!virtual_operand_p (gimple_phi_result (it.phi ())))
      moves.safe_push ({ gimple_phi_result (it.phi ()),
                         known.of (PHI_ARG_DEF_FROM_EDGE (it.phi (), e)) });
  for (const auto &move : moves)
    known.set (move.first, move.second);
  m_steps += 1 + moves.length ();

  class loop *inner = e->dest->loop_father;
  if (inner->unroll)
    obstacle = "it has an unroll pragma";
  else if (!optimize_loop_for_speed_p (inner))
    obstacle = "it is not optimized for speed";
  else if (e->dest != loop->header || m_iterations_left-- > 0)
    {
      m_block = e->dest;
      m_place = gsi_start_bb (m_block);
    }
  else
    obstacle = "it runs too many times";
}

void
walk::leave_block ()
{
  if (m_ignores_test && !m_iterations_left)
    {
      m_block = nullptr;
      return;
    }
  if (m_ignores_test)
    return follow (loop_latch_edge (loop));
  if (single_succ_p (m_block))
    return follow (single_succ_edge (m_block));
  auto *test = safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_bb (m_block)));
  bool is_true;
  if (!test || !known.outcome_of (test, &is_true))
    {
      obstacle = "a test in it is not decided by constants";
      return;
    }
  edge true_edge, false_edge;
  extract_true_false_edges_from_block (m_block, &true_edge, &false_edge);
  follow (is_true ? true_edge : false_edge);
}

/* An address takes an offset for nothing, but other operands do not.  */
int
walk::offsets_to_add (gimple *stmt)
{
  int count = 0;
  for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
    if (gimple_op (stmt, i) && TREE_CODE (gimple_op (stmt, i)) == SSA_NAME)
      {
        value operand = known.of (gimple_op (stmt, i));
        count += operand.base && operand.offset;
      }
  return count;
}

gimple *
walk::next ()
{
  tree result = m_current ? gimple_get_lhs (m_current) : NULL_TREE;
  if (result && TREE_CODE (result) == SSA_NAME)
    known.set (result, m_result);
  m_current = nullptr;

  while (m_block && !obstacle && !m_current)
    {
      if (gsi_end_p (m_place))
        {
          leave_block ();
          continue;
        }
      gimple *stmt = gsi_stmt (m_place);
      gsi_next (&m_place);
      int size = size_of (stmt);
      int saving = size;
      value folded;
      if (!is_gimple_debug (stmt) && ++m_steps > MAX_STEPS)
        obstacle = "it is too long";
      else if (known.result_of (stmt, &folded))
        known.set (gimple_assign_lhs (stmt), folded);
      else if (copyable_p (stmt))
        {
          m_current = stmt;
          m_result = { gimple_get_lhs (stmt), m_steps, 0 };
          saving = -offsets_to_add (stmt);
        }
      else if (!ignorable_p (stmt))
        obstacle = "it has a call, or another statement that is not copied";
      rolled_cost += size;
      unrolled_size += size - saving;
      if (m_block->loop_father == loop)
        counting += saving;
    }
  return m_current;
}
