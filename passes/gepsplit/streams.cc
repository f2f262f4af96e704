/* One pointer for the accesses that walk through memory side by side.

   For x[i].re and x[i].im, ivopts often keeps two variables that differ by 4,
   and reaches x[i + m] by adding a register to each.  Such accesses cannot
   pair.  Here those that keep a constant distance form a stream, which can stay
   as it is, use a variable that the loop has, or get a pointer of its own.

   Legality.  An address is read as a sum of 64-bit induction variables and
   invariants, with constant coefficients.  So in iteration N it is START + N *
   STEP, modulo 2^64, whether or not the access runs.  Two addresses with equal
   steps differ in every iteration as their starts do.  The new references are
   TARGET_MEM_REFs, for the reason that share.cc gives.  */

#include "passes/address/core/choice.h"
#include "passes/address/dump.h"
#include "passes/address/overwrites.h"
#include "passes/address/target.h"
#include "passes/common/dead-code.h"
#include "passes/common/definition.h"
#include "passes/gepsplit/accesses.h"
#include "passes/gepsplit/induction.h"
#include "passes/gepsplit/stages.h"
#include "plugin/floating-point.h"
#include "plugin/report.h"

namespace
{

/* In one loop.  The first also bounds the values that addresses are made of. */
const unsigned MAX_ACCESSES = 256, MAX_VARIABLES = 32;
/* Of the operations in one address.  */
const unsigned MAX_DEPTH = 6;

/* Costs for each iteration.  A new pointer must earn more than its step.  */
const int64_t INSTRUCTION = 64, NEW_POINTER = 80, EACH_CHANGE = 1;
const int64_t SPARE_REGISTER = 4, SCARCE_REGISTER = 64;

/* What pairing saves.  In-order cores load 8 bytes in a cycle, so a wider pair
   takes them no less time than its halves.  */
int64_t
worth_of_pair (int64_t size)
{
  return size == 4 ? INSTRUCTION : size == 8 ? INSTRUCTION / 2 : 0;
}

/* The values that a sum has in successive iterations, read to the leaves.  */
struct progression
{
  linear_form start, step;
  /* The reader's leaf for the address that START is made from, or 0.  */
  uint32_t origin;

  bool
  parallel_to (const progression &other) const
  {
    return linear_same_terms (&start, &other.start)
           && linear_same_terms (&step, &other.step)
           && step.constant == other.step.constant;
  }
};

/* Its ADDRESS is that of the first iteration.  */
struct walking_access : memory_access
{
  /* The two parts of the address, in the loop's variables and invariants.  */
  linear_form pointer, offset;
  unsigned stream;
};

/* A pointer for a stream: an old variable, or if that is null a new one.  */
struct pointer_choice
{
  const induction *variable;
  uint64_t constant;
};

struct stream
{
  progression walk;
  unsigned leader, size;
  unsigned node;
};

/* The choice for one loop.  */
class stream_plan
{
public:
  stream_plan (const simple_loop &loop, form_reader &reader)
      : m_loop (loop), m_reader (reader)
  {
  }

  void find_streams ();
  bool choose ();
  bool overwrites_p ();
  void commit (bitmap unused);

private:
  bool read (tree, uint64_t scale, unsigned depth, linear_form *);
  bool keeps_one_origin_p (const linear_form &, progression *) const;
  bool follow (const linear_form &, progression *);
  bool follow_address (walking_access *, progression *);
  void add_access (gimple *, tree *ref);
  void require_other_uses ();
  int64_t missed_pairs (unsigned stream) const;
  bool reaches_all_p (unsigned stream, uint64_t constant) const;
  void add_recipe (unsigned node, int64_t cost, pointer_choice = {});
  void propose (unsigned stream, int64_t register_cost);
  tree emit (const linear_form &, bool steps, gimple_seq *) const;
  tree emit_pointer (const walking_access &leader) const;

  const simple_loop &m_loop;
  form_reader &m_reader;
  /* The variables and invariants in addresses.  Leaf N has node N - 1.  */
  auto_vec<tree> m_leaves;
  auto_vec<walking_access> m_accesses;
  auto_vec<stream> m_streams;
  auto_vec<choice_node> m_nodes;
  auto_vec<choice_recipe> m_recipes;
  /* For each recipe.  */
  auto_vec<pointer_choice> m_pointers;
  auto_vec<unsigned> m_needs;
};

/* Adds SCALE * EXPR to SUM.  */
bool
stream_plan::read (tree expr, uint64_t scale, unsigned depth, linear_form *sum)
{
  if (!wide_type_p (TREE_TYPE (expr)) || depth++ > MAX_DEPTH)
    return false;
  if (TREE_CODE (expr) == INTEGER_CST)
    {
      sum->constant += scale * TREE_INT_CST_LOW (expr);
      return true;
    }
  if (m_loop.variable (expr) || m_loop.invariant_p (expr))
    {
      unsigned index = 0;
      while (index < m_leaves.length ()
             && !operand_equal_p (m_leaves[index], expr, 0))
        index++;
      if (index == m_leaves.length ())
        m_leaves.safe_push (expr);
      linear_form leaf = linear_term_form ({ index + 1, 0, 1 });
      return linear_add (sum, &leaf, scale);
    }

  tree_code code = TREE_CODE (expr);
  tree a, b;
  if (gassign *def = defining_assignment (expr))
    {
      if (!wide_arithmetic_p (def))
        return false;
      code = gimple_assign_rhs_code (def);
      a = gimple_assign_rhs1 (def);
      b = gimple_assign_rhs2 (def);
    }
  else if (code == PLUS_EXPR || code == MULT_EXPR || code == NOP_EXPR)
    {
      a = TREE_OPERAND (expr, 0);
      b = code == NOP_EXPR ? NULL_TREE : TREE_OPERAND (expr, 1);
    }
  else
    return false;

  if (code == MULT_EXPR)
    return TREE_CODE (b) == INTEGER_CST
           && read (a, scale * TREE_INT_CST_LOW (b), depth, sum);
  return read (a, code == NEGATE_EXPR ? -scale : scale, depth, sum)
         && (!b || read (b, code == MINUS_EXPR ? -scale : scale, depth, sum));
}

/* Notes the addresses among the leaves of FORM, which is part of WALK.  */
bool
stream_plan::keeps_one_origin_p (const linear_form &form,
                                 progression *walk) const
{
  for (unsigned i = 0; i < form.count; i++)
    {
      const linear_term &term = form.terms[i];
      if (term.factor || !m_reader.address_p (term.leaf))
        continue;
      if (walk->origin && walk->origin != term.leaf)
        return false;
      walk->origin = term.leaf;
    }
  return true;
}

/* Adds what SUM is in each iteration to WALK.  Fails if that would start from
   two addresses, even if one cancels; see origins.h.  */
bool
stream_plan::follow (const linear_form &sum, progression *walk)
{
  auto add = [&] (tree value, uint64_t scale, linear_form *total) {
    linear_form form;
    return m_reader.read (value, m_loop.statements[0], TO_THE_LEAVES, &form)
           && (total == &walk->step || keeps_one_origin_p (form, walk))
           && linear_add (total, &form, scale);
  };
  walk->start.constant += sum.constant;
  for (unsigned i = 0; i < sum.count; i++)
    {
      tree leaf = m_leaves[sum.terms[i].leaf - 1];
      uint64_t scale = sum.terms[i].coefficient;
      const induction *variable = m_loop.variable (leaf);
      if (!add (variable ? variable->start : leaf, scale, &walk->start)
          || (variable && !add (variable->step, scale, &walk->step)))
        return false;
    }
  return true;
}

/* Reads the parts of ACCESS.  Fails unless they walk.  */
bool
stream_plan::follow_address (walking_access *access, progression *walk)
{
  const address_parts &parts = access->parts;
  if (m_leaves.length () >= MAX_ACCESSES
      || !read (parts.pointer, 1, 0, &access->pointer)
      || (parts.offset && !read (parts.offset, 1, 0, &access->offset)))
    return false;
  access->offset.constant += parts.constant;
  return follow (access->pointer, walk) && follow (access->offset, walk)
         && (walk->step.count || walk->step.constant);
}

void
stream_plan::add_access (gimple *stmt, tree *ref)
{
  walking_access access = {};
  progression walk = {};
  if (!is_gimple_reg_type (TREE_TYPE (*ref))
      || !split_reference (*ref, &access.parts)
      || !follow_address (&access, &walk))
    return;
  access.stmt = stmt;
  access.ref = ref;
  access.address = walk.start;
  access.size = int_size_in_bytes (TREE_TYPE (*ref));
  access.store = ref == gimple_assign_lhs_ptr (stmt);

  auto joins_p = [&] (const stream &other) {
    const walking_access &leader = m_accesses[other.leader];
    return walk.parallel_to (other.walk)
           && TYPE_ADDR_SPACE (TREE_TYPE (*ref))
                  == TYPE_ADDR_SPACE (TREE_TYPE (*leader.ref))
           && target_address_p (*ref, nullptr, distance (leader, access));
  };
  access.stream = std::find_if (m_streams.begin (), m_streams.end (), joins_p)
                  - m_streams.begin ();
  if (access.stream == m_streams.length ())
    m_streams.safe_push ({ walk, m_accesses.length (), 0, 0 });
  m_streams[access.stream].size++;
  m_accesses.safe_push (access);
}

void
stream_plan::find_streams ()
{
  for (gimple *stmt : m_loop.statements)
    for (tree *ref : movable_references (stmt))
      if (m_accesses.length () < MAX_ACCESSES)
        add_access (stmt, ref);
}

/* See overwrites.h.  */
bool
stream_plan::overwrites_p ()
{
  overwrite_finder finder;
  for (gimple *stmt : m_loop.statements)
    for (const touched_bytes &it : memory_touched_by (stmt))
      {
        walking_access access = {};
        access.parts = it.parts;
        progression walk = {};
        if (m_leaves.length () >= MAX_ACCESSES
            || (follow_address (&access, &walk)
                && finder.note (stmt, walk.start, it.size, it.is_store)))
          {
            report_overwrite (stmt);
            return true;
          }
      }
  return false;
}

/* Makes a leaf stay if it has any use but in the addresses of streams.  */
void
stream_plan::require_other_uses ()
{
  auto_bitmap needed, modelled;
  for (const walking_access &access : m_accesses)
    bitmap_set_bit (modelled, gimple_uid (access.stmt));
  auto used_after_p = [&] (tree name) {
    imm_use_iterator iter;
    use_operand_p use;
    FOR_EACH_IMM_USE_FAST (use, iter, name)
      if (!is_gimple_debug (USE_STMT (use))
          && gimple_bb (USE_STMT (use))->loop_father != m_loop.loop)
        return true;
    return false;
  };
  auto needed_p = [&] (tree name) {
    return bitmap_bit_p (needed, SSA_NAME_VERSION (name))
           || (varies_in_loop_p (m_loop.loop, name) && used_after_p (name));
  };

  for (gimple *stmt : m_loop.statements)
    if (bitmap_bit_p (modelled, gimple_uid (stmt)))
      {
        if (TREE_CODE (gimple_assign_rhs1 (stmt)) == SSA_NAME)
          bitmap_set_bit (needed, SSA_NAME_VERSION (gimple_assign_rhs1 (stmt)));
      }
    else if (is_a<gphi *> (stmt) ? !m_loop.variable (gimple_phi_result (stmt))
                                 : !wide_arithmetic_p (stmt))
      mark_used_names (stmt, needed);
  for (unsigned i = m_loop.statements.size (); i-- > 0;)
    {
      gimple *stmt = m_loop.statements[i];
      if (wide_arithmetic_p (stmt) && needed_p (gimple_assign_lhs (stmt)))
        mark_used_names (stmt, needed);
    }
  for (unsigned i = 0; i < m_leaves.length (); i++)
    m_nodes[i].required
        = TREE_CODE (m_leaves[i]) == SSA_NAME && needed_p (m_leaves[i]);
}

/* What the present addresses of stream NUMBER lose by not pairing.  */
int64_t
stream_plan::missed_pairs (unsigned number) const
{
  int64_t loss = 0;
  auto_bitmap paired;
  for (unsigned i = 0; i < m_accesses.length (); i++)
    for (unsigned j = i + 1;
         m_accesses[i].stream == number && !bitmap_bit_p (paired, i)
         && j < m_accesses.length ();
         j++)
      {
        const walking_access &a = m_accesses[i], &b = m_accesses[j];
        if (b.stream != number || !will_pair_p (a, b)
            || !bitmap_set_bit (paired, j))
          continue;
        if (a.parts.offset || b.parts.offset
            || !linear_same_terms (&a.pointer, &b.pointer))
          loss += (gimple_bb (a.stmt)->count.to_sreal_scale (
                       m_loop.loop->header->count)
                   * worth_of_pair (a.size))
                      .to_int ();
        break;
      }
  return loss;
}

/* Whether a pointer that starts at the terms of stream NUMBER plus CONSTANT can
   serve all its accesses.  */
bool
stream_plan::reaches_all_p (unsigned number, uint64_t constant) const
{
  return std::all_of (
      m_accesses.begin (), m_accesses.end (), [&] (const walking_access &each) {
        return each.stream != number
               || target_address_p (*each.ref, nullptr,
                                    each.address.constant - constant);
      });
}

/* The recipe needs what has been pushed since the last.  */
void
stream_plan::add_recipe (unsigned node, int64_t cost, pointer_choice pointer)
{
  const choice_recipe &last = m_recipes.last ();
  unsigned first_need = last.first_need + last.need_count;
  (m_nodes[node].first_recipe ? m_recipes.last ().next
                              : m_nodes[node].first_recipe)
      = m_recipes.length ();
  m_recipes.safe_push ({ cost, first_need, m_needs.length () - first_need, 0 });
  m_pointers.safe_push (pointer);
}

void
stream_plan::propose (unsigned number, int64_t register_cost)
{
  stream &walker = m_streams[number];
  walker.node = m_nodes.length ();
  m_nodes.safe_push ({});
  m_nodes.last ().required = true;
  m_nodes.last ().margin = INSTRUCTION / 4;

  for (const walking_access &access : m_accesses)
    for (const linear_form *part : { &access.pointer, &access.offset })
      for (unsigned i = 0; access.stream == number && i < part->count; i++)
        m_needs.safe_push (part->terms[i].leaf - 1);
  add_recipe (walker.node, missed_pairs (number));

  for (unsigned i = 0; i < m_leaves.length (); i++)
    {
      const induction *variable = m_loop.variable (m_leaves[i]);
      progression walk = {};
      if (variable && follow (linear_term_form ({ i + 1, 0, 1 }), &walk)
          && walk.parallel_to (walker.walk)
          && reaches_all_p (number, walk.start.constant))
        {
          m_needs.safe_push (i);
          add_recipe (walker.node, EACH_CHANGE,
                      { variable, walk.start.constant });
        }
    }

  sreal iterations = m_loop.runs (m_loop.loop->header);
  int64_t setup = iterations < 1 ? INSTRUCTION
                                 : (sreal (INSTRUCTION) / iterations).to_int ();
  add_recipe (walker.node, NEW_POINTER + register_cost + setup,
              { nullptr, walker.walk.start.constant });
}

/* Returns whether anything is to change.  */
bool
stream_plan::choose ()
{
  if (m_streams.length () == m_accesses.length ())
    return false;
  int64_t register_cost
      = m_loop.crowded_p (0) ? SCARCE_REGISTER : SPARE_REGISTER;
  /* Recipe 0 ends a list, so it is nobody's.  */
  m_recipes.safe_push ({});
  m_pointers.safe_push ({});
  m_nodes.safe_grow_cleared (m_leaves.length ());
  for (unsigned i = 0; i < m_leaves.length (); i++)
    add_recipe (i, register_cost
                       + (m_loop.variable (m_leaves[i]) ? INSTRUCTION : 0));
  require_other_uses ();
  for (unsigned i = 0; i < m_streams.length (); i++)
    propose (i, register_cost);

  choice_graph graph = { m_nodes.address (), m_nodes.length (),
                         m_recipes.address (), m_needs.address () };
  bool gains = choose_recipes (&graph) > 0;
  for (const stream &walker : m_streams)
    {
      const choice_node &node = m_nodes[walker.node];
      if (node.chosen == node.first_recipe && m_recipes[node.chosen].cost)
        report_refusal (m_accesses[walker.leader].stmt,
                        "a walking pointer for %u accesses would save nothing",
                        walker.size);
    }
  return gains;
}

/* SUM in the first iteration, or if STEPS its change in each.  */
tree
stream_plan::emit (const linear_form &sum, bool steps, gimple_seq *code) const
{
  tree total = size_int (steps ? 0 : sum.constant);
  for (unsigned i = 0; i < sum.count; i++)
    {
      tree value = m_leaves[sum.terms[i].leaf - 1];
      if (const induction *variable = m_loop.variable (value))
        value = steps ? variable->step : variable->start;
      else if (steps)
        continue;
      tree term
          = gimple_build (code, MULT_EXPR, sizetype,
                          gimple_convert (code, sizetype, unshare_expr (value)),
                          size_int (sum.terms[i].coefficient));
      total = gimple_build (code, PLUS_EXPR, sizetype, term, total);
    }
  return total;
}

/* A new variable that is always LEADER's address.  */
tree
stream_plan::emit_pointer (const walking_access &leader) const
{
  gimple_seq code = nullptr;
  tree type = TREE_TYPE (leader.parts.pointer);
  tree base = gimple_convert (&code, type, emit (leader.pointer, false, &code));
  tree offset = emit (leader.offset, false, &code);
  tree start = make_ssa_name (type);
  gimple_seq_add_stmt (
      &code, gimple_build_assign (start, POINTER_PLUS_EXPR, base, offset));
  tree step = emit (leader.pointer, true, &code);
  step = gimple_build (&code, PLUS_EXPR, sizetype, step,
                       emit (leader.offset, true, &code));
  gsi_insert_seq_on_edge (m_loop.entry, code);
  return m_loop.add_variable (start, step).value;
}

void
stream_plan::commit (bitmap unused)
{
  for (unsigned number = 0; number < m_streams.length (); number++)
    {
      const stream &walker = m_streams[number];
      const choice_node &node = m_nodes[walker.node];
      const walking_access &leader = m_accesses[walker.leader];
      if (node.chosen == node.first_recipe
          || !claim_rewrite (leader.stmt,
                             "gave %u access%s one walking pointer",
                             walker.size, walker.size == 1 ? "" : "es"))
        continue;
      pointer_choice choice = m_pointers[node.chosen];
      tree pointer;
      if (choice.variable)
        {
          /* A name of its own has the accesses' points-to set.  */
          pointer = make_ssa_name (TREE_TYPE (leader.parts.pointer));
          gimple_stmt_iterator gsi = gsi_after_labels (m_loop.loop->header);
          gsi_insert_before (
              &gsi,
              gimple_build_assign (pointer, NOP_EXPR, choice.variable->value),
              GSI_SAME_STMT);
        }
      else
        pointer = emit_pointer (leader);
      inherit_points_to (pointer, leader.parts.pointer);
      for (const walking_access &access : m_accesses)
        if (access.stream == number)
          rebase_reference (access.stmt, access.ref,
                            { TARGET_MEM_REF, pointer, NULL_TREE, NULL_TREE,
                              access.address.constant - choice.constant },
                            unused);
    }
}

} // namespace

unsigned
merge_streams (function *fn)
{
  if (!has_loops_p (fn))
    return 0;
  code_layout layout (fn);
  simple_loops found (layout);
  form_reader reader (layout, THROUGH_INTEGERS);
  bool is_strict = raises_exceptions_p (fn);

  /* All reading comes first.  */
  auto_delete_vec<stream_plan> plans;
  for (const simple_loop &loop : found.loops)
    {
      if (loop.loop->inner || loop.has_call
          || loop.variables.size () > MAX_VARIABLES)
        continue;
      std::unique_ptr<stream_plan> plan (new stream_plan (loop, reader));
      plan->find_streams ();
      if (plan->choose () && !(is_strict && plan->overwrites_p ()))
        plans.safe_push (plan.release ());
    }

  auto_bitmap unused;
  for (stream_plan *plan : plans)
    plan->commit (unused);
  found.finish (unused);
  return 0;
}
