/* Letting a loop's index count up to zero, so that its step is its test.

                                       add  x0, x0, x2
                                       neg  x3, x2
     L: ldrb w4, [x0, x3]           L: ldrb w4, [x0, x3]
        ...                    ->      ...
        add  x3, x3, 1                 adds x3, x3, 1
        cmp  x3, x2                    b.ne L
        b.ne L

   Legality.  The new variable is the old one less an invariant BIAS, in
   wrapping arithmetic.  Besides the test, the old one may only be scaled and
   added to an invariant.  That invariant takes up the scaled bias, so every sum
   keeps its value.  The bias is such that the next value is zero just when the
   tested value equals the bound.  A test "<" is first shown to be "!=": the
   value starts at or below the bound, and climbs by one.

   The new bases may lie outside their objects, so this is the last that happens
   to GIMPLE; see share.cc.  widemul has then seen the loops as GCC left them.
 */

#include "passes/address/dump.h"
#include "passes/address/origins.h"
#include "passes/common/dead-code.h"
#include "passes/common/definition.h"
#include "passes/gepsplit/induction.h"
#include "passes/gepsplit/stages.h"
#include "plugin/report.h"

namespace
{

/* Of the values that are made from an index.  */
const unsigned MAX_VALUES = 32;

/* NAME is SCALE * variable + OFFSET, in its own precision.  */
struct multiple
{
  tree name;
  uint64_t scale, offset;
};

/* STMT adds ADDEND to the invariant BASE, in the address of *REF unless that is
   null.  There the index has a STEP of its own.  */
struct indexed_sum
{
  gassign *stmt;
  tree *ref;
  tree base;
  multiple addend;
  uint64_t step;
  tree new_base;
};

/* The loop goes round while VALUE CODE BOUND.  */
struct exit_test
{
  gcond *stmt;
  tree value, bound;
  tree_code code;
  bool stays_if_true;
};

bool
read_test (const simple_loop &loop, exit_test *test)
{
  gcond *stmt = safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_bb (loop.last)));
  if (!stmt)
    return false;
  edge taken, not_taken;
  extract_true_false_edges_from_block (loop.last, &taken, &not_taken);
  *test = { stmt, gimple_cond_lhs (stmt), gimple_cond_rhs (stmt),
            gimple_cond_code (stmt), loop_exit_edge_p (loop.loop, not_taken) };
  if (!test->stays_if_true)
    test->code = invert_tree_comparison (test->code, false);
  if (loop.hoistable_p (test->value))
    {
      std::swap (test->value, test->bound);
      test->code = swap_tree_comparison (test->code);
    }
  tree type = TREE_TYPE (test->value);
  return test->stays_if_true != loop_exit_edge_p (loop.loop, taken)
         && TREE_CODE (type) == INTEGER_TYPE
         && (TYPE_PRECISION (type) == 32 || wide_type_p (type))
         && loop.hoistable_p (test->bound) && !integer_zerop (test->bound);
}

/* One attempt, on one variable of one loop.  */
class recount
{
public:
  recount (const simple_loop &loop, const exit_test &test,
           const induction &variable)
      : m_loop (loop), m_test (test), m_variable (variable),
        m_step (TREE_INT_CST_LOW (variable.step))
  {
  }

  bool follow_uses ();
  bool stops_at_bound_p (fact_finder &) const;
  bool pays_p () const;
  void commit (bitmap unused);

  bool
  moves_bases_p () const
  {
    return !m_sums.is_empty ();
  }

private:
  bool follow_use (multiple, use_operand_p);
  bool follow_subscript (multiple, gassign *, use_operand_p);
  const indexed_sum &first_alike (const indexed_sum &) const;
  tree emit_base (const indexed_sum &, tree bias, gimple_seq *) const;
  void rewrite (const indexed_sum &, tree index, bitmap unused) const;

  const simple_loop &m_loop;
  exit_test m_test;
  const induction &m_variable;
  uint64_t m_step;
  auto_vec<multiple> m_values;
  auto_vec<indexed_sum> m_sums;
  multiple m_tested = {};
};

bool
recount::follow_subscript (multiple value, gassign *stmt, use_operand_p use)
{
  for (tree *ref : movable_references (stmt))
    if (TREE_CODE (*ref) == TARGET_MEM_REF && use->use == &TMR_INDEX (*ref)
        && !TMR_INDEX2 (*ref) && TREE_CODE (TMR_BASE (*ref)) != INTEGER_CST
        && m_loop.hoistable_p (TMR_BASE (*ref)))
      {
        uint64_t step
            = TMR_STEP (*ref) ? TREE_INT_CST_LOW (TMR_STEP (*ref)) : 1;
        m_sums.safe_push (
            { stmt, ref, TMR_BASE (*ref), value, step, NULL_TREE });
        return true;
      }
  return false;
}

/* Returns false if USE needs VALUE as it is.  */
bool
recount::follow_use (multiple value, use_operand_p use)
{
  gimple *user = USE_STMT (use);
  if (user == SSA_NAME_DEF_STMT (m_variable.value))
    return true;
  if (user == m_test.stmt)
    {
      m_tested = value;
      return value.scale == 1;
    }
  gassign *stmt = dyn_cast<gassign *> (user);
  if (!stmt || gimple_bb (stmt)->loop_father != m_loop.loop)
    return false;
  bool wide = wide_type_p (TREE_TYPE (value.name));
  /* An arm that grew might stay a branch where it would have been a select.  */
  bool in_arm = !dominated_by_p (CDI_DOMINATORS, m_loop.last, gimple_bb (stmt));
  if (in_arm && (!gimple_vuse (stmt) || value.scale != 1))
    return false;
  if (gimple_vuse (stmt))
    return wide && follow_subscript (value, stmt, use);

  tree result = gimple_assign_lhs (stmt), type = TREE_TYPE (result);
  tree other = gimple_assign_rhs1 (stmt) == value.name
                   ? gimple_assign_rhs2 (stmt)
                   : gimple_assign_rhs1 (stmt);
  tree_code code = gimple_assign_rhs_code (stmt);
  bool integer = TREE_CODE (type) == INTEGER_TYPE;
  bool constant = integer && other && TREE_CODE (other) == INTEGER_CST;
  uint64_t number = constant ? int_cst_value (other) : 0;
  if (integer && TYPE_OVERFLOW_TRAPS (type))
    return false;

  if (integer && CONVERT_EXPR_CODE_P (code)
      && TYPE_PRECISION (type) <= TYPE_PRECISION (TREE_TYPE (value.name)))
    m_values.safe_push ({ result, value.scale, value.offset });
  else if (constant && code == PLUS_EXPR)
    m_values.safe_push ({ result, value.scale, value.offset + number });
  else if (constant && code == MULT_EXPR && pow2p_hwi (number))
    m_values.safe_push (
        { result, value.scale * number, value.offset * number });
  else if (wide && (code == PLUS_EXPR || code == POINTER_PLUS_EXPR)
           && m_loop.hoistable_p (other))
    m_sums.safe_push ({ stmt, nullptr, other, value, 1, NULL_TREE });
  else
    return false;
  return true;
}

/* Whether the variable serves the test, and otherwise only sums.  */
bool
recount::follow_uses ()
{
  m_values.safe_push ({ m_variable.value, 1, 0 });
  for (unsigned i = 0; i < m_values.length (); i++)
    {
      imm_use_iterator iter;
      use_operand_p use;
      FOR_EACH_IMM_USE_FAST (use, iter, m_values[i].name)
        if (!is_gimple_debug (USE_STMT (use))
            && (!follow_use (m_values[i], use)
                || m_values.length () + m_sums.length () > MAX_VALUES))
          return false;
    }
  /* The order of a name's uses can depend on -g.  */
  std::sort (m_sums.begin (), m_sums.end (),
             [] (const indexed_sum &a, const indexed_sum &b) {
               return std::make_pair (gimple_uid (a.stmt), a.ref)
                      < std::make_pair (gimple_uid (b.stmt), b.ref);
             });
  return m_tested.name;
}

bool
recount::stops_at_bound_p (fact_finder &finder) const
{
  if (m_test.code != LT_EXPR)
    return m_test.code == NE_EXPR;
  facts start = finder.at (m_variable.start, m_loop.loop->header);
  facts bound = finder.at (m_test.bound, m_loop.loop->header);
  int64_t lead = m_tested.offset;
  return m_step == 1
         && start.min + lead
                >= facts_unknown (bound.precision, bound.is_signed).min
         && start.max + lead <= bound.min;
}

/* The first sum that needs the same new base as SUM.  */
const indexed_sum &
recount::first_alike (const indexed_sum &sum) const
{
  return *std::find_if (
      m_sums.begin (), m_sums.end (), [&] (const indexed_sum &other) {
        return operand_equal_p (other.base, sum.base, 0)
               && types_compatible_p (TREE_TYPE (other.base),
                                      TREE_TYPE (sum.base))
               && other.addend.scale * other.step == sum.addend.scale * sum.step
               && other.addend.offset * other.step
                      == sum.addend.offset * sum.step;
      });
}

/* Each iteration saves an instruction, and each base costs one beforehand.  A
   count that is only a guess has to cover that twice.  */
bool
recount::pays_p () const
{
  int bases = std::count_if (
      m_sums.begin (), m_sums.end (),
      [&] (const indexed_sum &sum) { return &first_alike (sum) == &sum; });
  bool known_start = TREE_CODE (m_variable.start) == INTEGER_CST;
  bool known_bound = TREE_CODE (m_test.bound) == INTEGER_CST;
  int setup
      = bases + !known_start
        + (bases && !known_bound && !wide_type_p (TREE_TYPE (m_test.bound)));
  int needed = (known_start && known_bound ? 1 : 2) * setup + 1;
  return m_loop.runs (m_loop.last) > needed
         && !(bases && m_loop.crowded_p (bases - 1));
}

tree
recount::emit_base (const indexed_sum &sum, tree bias, gimple_seq *code) const
{
  tree shift
      = gimple_build (code, PLUS_EXPR, sizetype,
                      gimple_build (code, MULT_EXPR, sizetype, bias,
                                    size_int (sum.addend.scale * sum.step)),
                      size_int (sum.addend.offset * sum.step));
  tree base = m_loop.hoist (sum.base, code);
  if (!POINTER_TYPE_P (TREE_TYPE (base)))
    return gimple_build (code, PLUS_EXPR, sizetype,
                         gimple_convert (code, sizetype, base), shift);
  tree moved = make_ssa_name (TREE_TYPE (base));
  gimple_seq_add_stmt (
      code, gimple_build_assign (moved, POINTER_PLUS_EXPR, base, shift));
  inherit_points_to (moved, sum.base);
  return moved;
}

void
recount::rewrite (const indexed_sum &sum, tree index, bitmap unused) const
{
  gimple_stmt_iterator gsi = gsi_for_stmt (sum.stmt);
  gimple_seq code = nullptr;
  tree addend = gimple_build (&code, MULT_EXPR, sizetype, index,
                              size_int (sum.addend.scale));
  bool pointer = POINTER_TYPE_P (TREE_TYPE (sum.new_base));
  tree total = pointer ? NULL_TREE
                       : gimple_build (&code, PLUS_EXPR, sizetype, sum.new_base,
                                       addend);
  gsi_insert_seq_before (&gsi, code, GSI_SAME_STMT);
  if (sum.ref)
    return rebase_reference (sum.stmt, sum.ref,
                             { TARGET_MEM_REF, sum.new_base, addend,
                               TMR_STEP (*sum.ref),
                               TREE_INT_CST_LOW (TMR_OFFSET (*sum.ref)) },
                             unused);
  mark_used_names (sum.stmt, unused);
  if (pointer)
    gimple_assign_set_rhs_with_ops (&gsi, POINTER_PLUS_EXPR, sum.new_base,
                                    addend);
  else
    gimple_assign_set_rhs_with_ops (&gsi, NOP_EXPR, total);
  update_stmt (gsi_stmt (gsi));
  dump_statement ("after", gsi_stmt (gsi));
}

void
recount::commit (bitmap unused)
{
  tree tested_type = unsigned_type_for (TREE_TYPE (m_test.value));
  tree type = m_sums.is_empty () ? tested_type : sizetype;
  gimple_seq ahead = nullptr;
  tree bias = gimple_build (
      &ahead, PLUS_EXPR, type,
      gimple_convert (&ahead, type, m_loop.hoist (m_test.bound, &ahead)),
      build_int_cst (type, m_step - m_tested.offset));
  tree start
      = gimple_build (&ahead, MINUS_EXPR, type,
                      gimple_convert (&ahead, type, m_variable.start), bias);
  for (indexed_sum &sum : m_sums)
    sum.new_base = &first_alike (sum) == &sum ? emit_base (sum, bias, &ahead)
                                              : first_alike (sum).new_base;
  gsi_insert_seq_on_edge (m_loop.entry, ahead);
  induction made = m_loop.add_variable (start, build_int_cst (type, m_step));

  for (const indexed_sum &sum : m_sums)
    rewrite (sum, made.value, unused);

  gimple_seq code = nullptr;
  tree next = gimple_convert (&code, tested_type, made.next);
  gimple_stmt_iterator gsi = gsi_for_stmt (m_test.stmt);
  gsi_insert_seq_before (&gsi, code, GSI_SAME_STMT);
  mark_used_names (m_test.stmt, unused);
  gimple_cond_set_condition (m_test.stmt,
                             m_test.stays_if_true ? NE_EXPR : EQ_EXPR, next,
                             build_zero_cst (tested_type));
  update_stmt (m_test.stmt);
  dump_statement ("after", m_test.stmt);
}

/* An asm may be a carry chain, whose loop is counted with care.  Unrolling
   would leave the setup and little of the gain.  */
bool
may_recount_p (const simple_loop &loop)
{
  return !flag_unroll_loops && loop.loop->unroll <= 1
         && std::none_of (loop.statements.begin (), loop.statements.end (),
                          [] (gimple *stmt) {
                            gasm *text = dyn_cast<gasm *> (stmt);
                            return text && *gimple_asm_string (text);
                          });
}

} // namespace

unsigned
count_to_zero (function *fn)
{
  if (!has_loops_p (fn))
    return 0;
  code_layout layout (fn);
  simple_loops found (layout);
  fact_finder facts;
  integers_from_addresses from_addresses (fn);

  /* All proofs come first, since they read the old tests.  */
  auto_delete_vec<recount> attempts;
  for (const simple_loop &loop : found.loops)
    {
      exit_test test;
      if (!read_test (loop, &test) || !may_recount_p (loop))
        continue;
      for (const induction &variable : loop.variables)
        {
          if (TREE_CODE (variable.step) != INTEGER_CST
              || POINTER_TYPE_P (TREE_TYPE (variable.value)))
            continue;
          std::unique_ptr<recount> attempt (new recount (loop, test, variable));
          if (!attempt->follow_uses ())
            continue;
          if (!attempt->stops_at_bound_p (facts))
            report_refusal (test.stmt, "the index might pass its bound");
          else if (attempt->moves_bases_p ()
                   && from_addresses.contains (test.bound))
            report_refusal (test.stmt, "the bound is made from an address");
          else if (!attempt->pays_p ())
            report_refusal (test.stmt, "counting to zero would save nothing");
          else if (claim_rewrite (test.stmt, "let an index count to zero"))
            attempts.safe_push (attempt.release ());
        }
    }
  auto_bitmap unused;
  for (recount *attempt : attempts)
    attempt->commit (unused);
  found.finish (unused);
  return 0;
}
