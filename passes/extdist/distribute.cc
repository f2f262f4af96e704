/* Distributing extensions in straight-line code, by cost.

     a = (long) i;                      a = (long) i;
     t = i + 1;                 ->
     b = (long) t;                      b = a + 1;

   A wide value that is computed through an extension of narrow arithmetic can
   stay as it is, be summed anew from its terms, or be an earlier wide value
   plus a constant.  The cost model chooses, for all such values together.

   Legality.  The value equals its linear form modulo 2^64; linear.c has the
   proofs.  The new arithmetic is unsigned and wide, so it computes just that. A
   pointer is made from the pointer in its form, and so keeps its object.  */

#include "passes/address/costs.h"
#include "passes/address/dump.h"
#include "passes/address/overwrites.h"
#include "passes/common/dead-code.h"
#include "passes/common/definition.h"
#include "passes/extdist/stages.h"
#include "plugin/report.h"

namespace
{

const unsigned MAX_ALTERNATIVES = 4;

/* A statement that sets a wide value.  */
struct wide_statement
{
  gassign *stmt;
  linear_form form;
  /* Whether an extension was distributed to find FORM.  */
  bool distributed;
  /* Whether an earlier value differs from it by a constant.  */
  bool related;
  decision_id decision;
  /* The first is the present value.  */
  value_id alternatives[MAX_ALTERNATIVES];
  unsigned alternative_count;
};

/* What NARROW is a copy of, if it only undoes an extension; or else NARROW.
   GCC gets the operands of a widening product that way, at no cost.  */
tree
skip_round_trip (tree narrow)
{
  gassign *cut = defining_assignment (narrow);
  gassign *extension = cut && gimple_assign_cast_p (cut)
                           ? defining_assignment (gimple_assign_rhs1 (cut))
                           : nullptr;
  if (!extension || !extension_p (extension))
    return narrow;
  tree first = gimple_assign_rhs1 (extension);
  return TYPE_PRECISION (TREE_TYPE (first))
                 <= TYPE_PRECISION (TREE_TYPE (narrow))
             ? first
             : narrow;
}

/* Whether an extension of NARROW, at STMT, can move to other leaves.  */
bool
distributable_p (tree narrow, gimple *stmt, form_reader &reader)
{
  /* The proof may need what is known at the extension.  */
  linear_form form;
  if (!reader.read (extension_p (stmt) ? gimple_assign_lhs (stmt) : narrow,
                    stmt, TO_THE_LEAVES, &form))
    return false;
  tree leaf = form.count == 1 ? reader.leaf (form.terms[0].leaf) : NULL_TREE;
  return leaf != narrow && leaf != skip_round_trip (narrow);
}

/* Whether POINTER is only the address of nearby accesses, which are for
   gepsplit.  */
bool
only_dereferenced_p (tree pointer, const code_layout &layout)
{
  unsigned span = layout.span (SSA_NAME_DEF_STMT (pointer));
  imm_use_iterator iter;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, iter, pointer)
    {
      gimple *user = USE_STMT (use);
      if (!is_gimple_debug (user)
          && (!gimple_assign_single_p (user) || !gimple_vuse (user)
              || gimple_assign_rhs1 (user) == pointer
              || layout.span (user) != span))
        return false;
    }
  return true;
}

/* Lists the wide values that depend on an extension.  Returns whether any is
   distributed.  */
bool
find_wide_statements (const code_layout &layout, form_reader &reader,
                      vec<wide_statement> &found)
{
  auto_bitmap extended, distributed;
  for (gimple *stmt : layout.statements ())
    {
      if (!value_graph::arithmetic_p (stmt))
        continue;
      tree result = gimple_assign_lhs (stmt);
      if (!wide_type_p (TREE_TYPE (result)))
        continue;

      wide_statement wide
          = { as_a<gassign *> (stmt), {}, false, false, 0, {}, 0 };
      bool depends = false;
      ssa_op_iter iter;
      tree operand;
      FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iter, SSA_OP_USE)
        {
          unsigned version = SSA_NAME_VERSION (operand);
          bool extends = !wide_type_p (TREE_TYPE (operand))
                         && gimple_assign_rhs_code (stmt) != LSHIFT_EXPR;
          depends |= extends || bitmap_bit_p (extended, version);
          wide.distributed |= extends ? distributable_p (operand, stmt, reader)
                                      : bitmap_bit_p (distributed, version);
        }
      if (!depends || !reader.read (result, stmt, TO_THE_LEAVES, &wide.form))
        continue;

      bitmap_set_bit (extended, SSA_NAME_VERSION (result));
      if (wide.distributed)
        bitmap_set_bit (distributed, SSA_NAME_VERSION (result));
      found.safe_push (wide);
    }
  return !bitmap_empty_p (distributed);
}

void
propose (wide_statement &wide, const wide_statement *earlier,
         form_reader &reader, value_graph &graph, cost_model &costs)
{
  tree result = gimple_assign_lhs (wide.stmt);
  wide.alternatives[wide.alternative_count++] = graph.of (result, wide.stmt);
  wide.decision = costs.decide_value (wide.alternatives[0]);
  auto offer = [&] (value_id value) {
    value_id *end = wide.alternatives + wide.alternative_count;
    if (!value || std::find (wide.alternatives, end, value) != end)
      return;
    wide.alternatives[wide.alternative_count++] = value;
    costs.use_value (value, wide.stmt);
    costs.add_alternative (wide.decision, wide.stmt);
  };

  linear_form form = {};
  if (earlier)
    {
      form.constant = wide.form.constant - earlier->form.constant;
      tree start = gimple_assign_lhs (earlier->stmt);
      offer (graph.sum (form, wide.stmt, graph.of (start, wide.stmt)));
    }
  if (reader.read (result, wide.stmt, TO_THE_CONSTANTS, &form))
    offer (graph.sum (form, wide.stmt));
  offer (graph.sum (wide.form, wide.stmt));
}

void
commit (const wide_statement &wide, tree value, bitmap unused)
{
  dump_statement ("before", wide.stmt);
  mark_used_names (wide.stmt, unused);
  gimple_stmt_iterator gsi = gsi_for_stmt (wide.stmt);
  gimple_assign_set_rhs_from_tree (&gsi, value);
  update_stmt (gsi_stmt (gsi));
  dump_statement ("after", gsi_stmt (gsi));
}

} // namespace

unsigned
distribute_extensions (function *fn)
{
  code_layout layout (fn);
  form_reader reader (layout);
  auto_vec<wide_statement> found;
  bool any_distributed = find_wide_statements (layout, reader, found);
  reader.report_limits ();
  if (!any_distributed || may_lose_exceptions_p (layout))
    return 0;

  value_graph graph (layout, reader);
  cost_model costs (layout, graph, nullptr);

  /* For a span and a hash of terms, the first value with those terms.  */
  hash_map<wide_key, const wide_statement *> firsts;
  for (wide_statement &wide : found)
    {
      const wide_statement *&first
          = firsts.get_or_insert (terms_key (layout, wide.stmt, wide.form));
      wide.related = first && linear_same_terms (&first->form, &wide.form)
                     && dominates_p (first->stmt, wide.stmt);
      tree result = gimple_assign_lhs (wide.stmt);
      if (!(POINTER_TYPE_P (TREE_TYPE (result))
            && only_dereferenced_p (result, layout))
          && (wide.distributed || (wide.related && first->distributed)))
        propose (wide, wide.related ? first : nullptr, reader, graph, costs);
      if (!wide.related)
        first = &wide;
    }
  costs.solve ();

  auto_bitmap unused;
  for (const wide_statement &wide : found)
    {
      unsigned chosen
          = wide.alternative_count ? costs.chosen (wide.decision) : 0;
      if (!chosen && wide.related && wide.alternative_count > 1
          && extension_p (wide.stmt))
        report_refusal (wide.stmt,
                        "distributing the extension would save nothing");
      if (!chosen || !claim_rewrite (wide.stmt, "distributed an extension"))
        continue;
      dump_form ("value", reader, wide.form);
      costs.dump_costs (wide.decision);
      tree type = TREE_TYPE (gimple_assign_lhs (wide.stmt));
      commit (wide, graph.emit_as (type, wide.alternatives[chosen], wide.stmt),
              unused);
    }
  graph.finish (unused);
  return 0;
}
