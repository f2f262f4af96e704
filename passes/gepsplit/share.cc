/* Choosing a base for each cluster of accesses, by cost.

   A cluster can stay as it is, or take its base from:

   - the address of an access that runs whenever the first does;
   - a new sum of its terms, which leaves the constants out;
   - the base of an earlier cluster, plus one term, such as a row's stride;
   - the base of an earlier cluster with the same terms, kept across calls;
   - for each access, an index plus a sum that is computed ahead of the loop.

   Legality.  A base has the cluster's terms, so it differs from each address by
   a constant, modulo 2^64.  It is computed before the first access, which
   dominates the others, from the one pointer among the terms, so it points to
   the same object.  It may lie outside that object: for a[i + 5] it is &a[i]
   whatever i is.  The alias oracle concludes from MEM_REF [base + 20] that the
   first 20 bytes of a variable are not touched, so the new references are
   TARGET_MEM_REFs, which promise no such thing.  No GIMPLE pass comes later to
   build a MEM_REF on such a base.  */

#include "passes/address/costs.h"
#include "passes/address/dump.h"
#include "passes/address/overwrites.h"
#include "passes/gepsplit/accesses.h"
#include "passes/gepsplit/stages.h"
#include "passes/gepsplit/wrapping.h"
#include "plugin/report.h"

namespace
{

/* How many of a cluster's accesses, and how many earlier clusters, are tried as
   the source of a base.  */
const unsigned MAX_SOURCES = 3;
const unsigned MAX_NEIGHBOURS = 4;
const unsigned MAX_LOOK_BACK = 16;

/* A value that equals a cluster's terms plus CONSTANT.  */
struct base
{
  value_id value;
  uint64_t constant;

  bool
  operator== (const base &other) const
  {
    return value == other.value;
  }
};

/* A cluster and its alternatives.  */
struct plan
{
  cluster accesses;
  decision_id decision;
  /* In alternative N, access I has m_bases[FIRST_BASE + N * size + I].  */
  unsigned first_base, alternatives;
  /* What later clusters may start from: its own base, and a derived one.  */
  base offers[2];
  /* The base of the first cluster of its region that has these terms.  */
  base oldest;
};

class base_sharer
{
public:
  base_sharer (const code_layout &layout, form_reader &reader,
               value_graph &graph, cost_model &costs)
      : m_layout (layout), m_reader (reader), m_graph (graph), m_costs (costs)
  {
  }

  void propose (cluster);
  void commit ();

private:
  bool add_alternative (plan &, const vec<base> &);
  bool propose_shared (plan &, base);
  unsigned count_sources (cluster) const;
  void propose_sums (plan &);
  void propose_derived (plan &);
  void propose_kept (plan &);
  void propose_hoisted (plan &, read_depth);
  new_address emit_address (const memory_access &, base, bool in_register);
  bool find_stride (const plan &from, const plan &to, linear_form *stride);

  const code_layout &m_layout;
  form_reader &m_reader;
  value_graph &m_graph;
  cost_model &m_costs;
  auto_vec<plan> m_plans;
  auto_vec<base> m_bases;
};

int64_t
offset_from (base from, const memory_access &access)
{
  return access.address.constant - from.constant;
}

bool
reaches_p (base from, const memory_access &access)
{
  int64_t offset = offset_from (from, access);
  return access.use == PASSED_ON
             ? !offset || target_add_constant_p (LINEAR_PRECISION, offset)
             : target_address_p (*access.ref, nullptr, offset);
}

/* Whether the base of access I, among BASES, has a register whatever that
   access does: it serves several offsets, and the target has no address with
   both an index and an offset.  */
bool
in_register_p (cluster accesses, const base *bases, unsigned i)
{
  const operand_shape index = {};
  bool several = false;
  unsigned displaced = i;
  for (unsigned j = 0; j < accesses.size (); j++)
    if (bases[j] == bases[i])
      {
        several |= distance (accesses[i], accesses[j]) != 0;
        if (offset_from (bases[j], accesses[j]))
          displaced = j;
      }
  return several
         && !target_address_p (*accesses[displaced].ref, &index,
                               offset_from (bases[i], accesses[displaced]));
}

/* Offers the cost model the use of BASES, one for each access.  Returns false
   if the target lacks one of the addresses.  */
bool
base_sharer::add_alternative (plan &plan, const vec<base> &bases)
{
  cluster accesses = plan.accesses;
  unsigned size = accesses.size ();
  for (unsigned i = 0; plan.alternatives && i < size; i++)
    if (!bases[i].value || !reaches_p (bases[i], accesses[i]))
      return false;

  for (unsigned n = 0; n < plan.alternatives; n++)
    if (std::equal (bases.begin (), bases.end (),
                    &m_bases[plan.first_base + n * size]))
      return true;

  uint64_t paired = 0;
  for (unsigned i = 0; i < size; i++)
    {
      int64_t offset = offset_from (bases[i], accesses[i]);
      if (accesses[i].use == PASSED_ON && offset)
        m_costs.use_instruction (accesses[i].stmt);
      if (accesses[i].use == PASSED_ON
          || (!offset && in_register_p (accesses, bases.address (), i)))
        m_costs.use_value (bases[i].value, accesses[i].stmt);
      else
        m_costs.use_address (
            bases[i].value, offset, *accesses[i].ref, accesses[i].stmt,
            std::count (bases.begin (), bases.end (), bases[i]) > 1);
      for (unsigned j = i + 1; j < size && !(paired >> i & 1); j++)
        if (!(paired >> j & 1) && will_pair_p (accesses[i], accesses[j]))
          {
            paired |= HOST_WIDE_INT_1U << i | HOST_WIDE_INT_1U << j;
            if (bases[i].value != bases[j].value)
              m_costs.use_instruction (accesses[j].stmt);
          }
    }
  m_costs.add_alternative (plan.decision, accesses[0].stmt);
  for (base each : bases)
    m_bases.safe_push (each);
  plan.alternatives++;
  return true;
}

bool
base_sharer::propose_shared (plan &plan, base shared)
{
  auto_vec<base, 16> bases;
  for (unsigned i = 0; i < plan.accesses.size (); i++)
    bases.safe_push (shared);
  return add_alternative (plan, bases);
}

/* How many of the first of ACCESSES may supply the base.  One that can be
   skipped may not: the proof that its address has the cluster's terms can rest
   on its guard, as that of a[u + 1] does on u < n.  */
unsigned
base_sharer::count_sources (cluster accesses) const
{
  unsigned count = 1;
  while (count < MIN (accesses.size (), MAX_SOURCES)
         && m_layout.run_together_p (accesses[0].stmt, accesses[count].stmt))
    count++;
  return count;
}

void
base_sharer::propose_sums (plan &plan)
{
  gimple *at = plan.accesses[0].stmt;
  unsigned sources = count_sources (plan.accesses);
  for (unsigned i = 0; i < sources; i++)
    {
      const memory_access &access = plan.accesses[i];
      linear_form brief;
      if (!m_reader.read (access.parts, access.stmt, TO_THE_CONSTANTS, &brief))
        continue;
      uint64_t constant = access.address.constant - brief.constant;
      brief.constant = 0;
      base sum = { m_graph.sum (brief, at), constant };
      if (propose_shared (plan, sum) && !plan.offers[0].value)
        plan.offers[0] = sum;
    }

  linear_form terms = plan.accesses[0].address;
  terms.constant = 0;
  propose_shared (plan, { m_graph.sum (terms, at), 0 });
}

/* Sets STRIDE to the one term, if there is just one, by which the addresses of
   TO exceed those of FROM.  It is not a pointer, so both have the same.  */
bool
base_sharer::find_stride (const plan &from, const plan &to, linear_form *stride)
{
  const memory_access &first = from.accesses[0], &second = to.accesses[0];
  *stride = second.address;
  if (m_layout.span (first.stmt) != m_layout.span (second.stmt)
      || !dominates_p (first.stmt, second.stmt)
      || !linear_add (stride, &first.address, -1))
    return false;
  stride->constant = 0;
  return stride->count == 1;
}

void
base_sharer::propose_derived (plan &plan)
{
  unsigned neighbours = 0;
  for (unsigned back = 1; back <= MIN (m_plans.length (), MAX_LOOK_BACK)
                          && neighbours < MAX_NEIGHBOURS;
       back++)
    {
      const struct plan &earlier = m_plans[m_plans.length () - back];
      linear_form stride;
      if (!find_stride (earlier, plan, &stride))
        continue;
      neighbours++;
      for (base offer : { earlier.offers[1], earlier.offers[0] })
        if (offer.value)
          {
            base derived
                = { m_graph.sum (stride, plan.accesses[0].stmt, offer.value),
                    offer.constant };
            if (propose_shared (plan, derived) && !plan.offers[1].value)
              plan.offers[1] = derived;
          }
    }
}

void
base_sharer::propose_kept (plan &plan)
{
  const memory_access &first = plan.accesses[0];
  for (unsigned back = 1; back <= MIN (m_plans.length (), MAX_LOOK_BACK);
       back++)
    {
      const struct plan &earlier = m_plans[m_plans.length () - back];
      const memory_access &other = earlier.accesses[0];
      if (m_layout.region (other.stmt) == m_layout.region (first.stmt)
          && m_layout.span (other.stmt) != m_layout.span (first.stmt)
          && dominates_p (other.stmt, first.stmt)
          && linear_same_terms (&other.address, &first.address)
          && propose_shared (plan, earlier.oldest))
        {
          plan.oldest = earlier.oldest;
          return;
        }
    }
}

/* In a loop, p + 64 + 4 * i is an address with no addition if p + 64 is kept in
   a register.  */
void
base_sharer::propose_hoisted (plan &plan, read_depth depth)
{
  auto_vec<base, 16> bases;
  for (const memory_access &access : plan.accesses)
    {
      linear_form form;
      if (!m_reader.read (access.parts, access.stmt, depth, &form)
          || !m_graph.partly_invariant_p (form, access.stmt))
        return;
      bases.safe_push (
          { m_graph.sum (form, access.stmt), access.address.constant });
    }
  add_alternative (plan, bases);
  propose_shared (plan, bases[0]);
}

/* Whether each of ACCESSES is one pointer that cannot be taken apart, plus an
   offset that the target has.  Nothing is cheaper.  */
bool
plain_p (cluster accesses, const form_reader &reader)
{
  return std::all_of (accesses.begin (), accesses.end (),
                      [&] (const memory_access &access) {
                        return access.use == ACCESSED && !access.parts.offset
                               && access.address.count == 1
                               && reader.leaf (access.address.terms[0].leaf)
                                      == access.parts.pointer
                               && target_address_p (*access.ref, nullptr,
                                                    access.parts.constant);
                      });
}

void
base_sharer::propose (cluster accesses)
{
  plan plan = { accesses, m_costs.decide (), m_bases.length (), 0, {}, {} };
  auto_vec<base, 16> present;
  for (const memory_access &access : accesses)
    present.safe_push ({ m_graph.of (access.parts, access.stmt),
                         access.address.constant - access.parts.constant });
  add_alternative (plan, present);
  if (plain_p (accesses, m_reader))
    {
      plan.offers[0] = plan.oldest = present[0];
      m_plans.safe_push (plan);
      return;
    }

  for (unsigned i = 0; i < count_sources (accesses); i++)
    if (m_graph.available_p (present[i].value, accesses[0].stmt))
      propose_shared (plan, present[i]);
  propose_kept (plan);
  propose_sums (plan);
  if (!plan.offers[0].value)
    plan.offers[0] = present[0];
  if (!plan.oldest.value)
    plan.oldest = plan.offers[0];
  propose_derived (plan);
  propose_hoisted (plan, TO_THE_CONSTANTS);
  propose_hoisted (plan, TO_THE_LEAVES);
  m_plans.safe_push (plan);
}

/* A new sum that the target can do in the address is put there, since RTL
   passes will not fold a shift that several addresses share.  */
new_address
base_sharer::emit_address (const memory_access &access, base from,
                           bool in_register)
{
  int64_t offset = offset_from (from, access);
  const graph_value &sum = m_graph[from.value];
  /* A symbol would absorb the offset, and be loaded anew for each.  */
  tree pointer = m_graph[sum.operands[0]].holder;
  bool symbolic = offset && pointer && TREE_CODE (pointer) == ADDR_EXPR;
  if (!in_register && !symbolic && sum.code == POINTER_PLUS_EXPR && !sum.holder
      && !sum.hoisted_to)
    {
      const graph_value &scaled = m_graph[sum.operands[1]];
      tree step = m_graph[scaled.operands[1]].holder;
      if (scaled.code == MULT_EXPR && !scaled.hoisted_to && step
          && integer_pow2p (step)
          && m_layout.span (scaled.site) == m_layout.span (access.stmt))
        {
          operand_shape shape = { 0, false, (unsigned)tree_log2 (step), false };
          if (target_address_p (*access.ref, &shape, offset))
            return { TARGET_MEM_REF, m_graph.emit (sum.operands[0]),
                     m_graph.emit_as (sizetype, scaled.operands[0],
                                      access.stmt),
                     fold_convert (sizetype, step), (uint64_t)offset };
        }
    }
  return { TARGET_MEM_REF, m_graph.emit (from.value), NULL_TREE, NULL_TREE,
           (uint64_t)offset };
}

void
base_sharer::commit ()
{
  auto_bitmap unused;
  for (plan &plan : m_plans)
    {
      cluster accesses = plan.accesses;
      unsigned size = accesses.size (), chosen = m_costs.chosen (plan.decision);
      const base *bases = &m_bases[plan.first_base + chosen * size];
      if (!chosen)
        {
          if (std::count (bases, bases + size, bases[0]) < size)
            report_refusal (accesses[0].stmt,
                            "a shared base for %u accesses would save nothing",
                            size);
          continue;
        }
      if (!claim_rewrite (accesses[0].stmt,
                          "split %u address%s into a base and an offset", size,
                          size == 1 ? "" : "es"))
        continue;
      dump_form ("at", m_reader, accesses[0].address);
      m_costs.dump_costs (plan.decision);
      for (unsigned i = 0; i < size; i++)
        {
          bool in_register = in_register_p (accesses, bases, i);
          bool moves = bases[i].value != m_bases[plan.first_base + i].value;
          if (moves && accesses[i].use != ACCESSED)
            rebase_address (accesses[i].stmt, accesses[i].ref,
                            m_graph.emit (bases[i].value),
                            offset_from (bases[i], accesses[i]), unused);
          else if (moves || (in_register && accesses[i].parts.offset))
            rebase_reference (accesses[i].stmt, accesses[i].ref,
                              emit_address (accesses[i], bases[i], in_register),
                              unused);
        }
    }
  m_graph.finish (unused);
}

} // namespace

unsigned
share_bases (function *fn)
{
  code_layout layout (fn);
  form_reader reader (layout);
  cluster_list found (layout, reader, WITHIN_SPAN);
  reader.report_limits ();
  if (found.first_left_out)
    report_refusal (found.first_left_out,
                    "a base is not shared by more than %u accesses",
                    MAX_CLUSTER_SIZE);
  if (found.first_held_by_arm)
    report_refusal (found.first_held_by_arm,
                    "an arm of an if may reuse an address's arithmetic");
  if (std::all_of (found.clusters.begin (), found.clusters.end (),
                   [&] (cluster it) { return plain_p (it, reader); })
      || may_lose_exceptions_p (layout))
    return 0;

  auto_sbitmap modelled (layout.statements ().length ());
  bitmap_clear (modelled);
  hash_set<tree *> operands;
  for (cluster accesses : found.clusters)
    for (const memory_access &access : accesses)
      if (access.use == ACCESSED)
        bitmap_set_bit (modelled, gimple_uid (access.stmt));
      else
        operands.add (access.ref);

  value_graph graph (layout, reader);
  cost_model costs (layout, graph, modelled, &operands);
  base_sharer sharer (layout, reader, graph, costs);
  for (cluster accesses : found.clusters)
    sharer.propose (accesses);
  costs.solve ();
  report_wrapping_indices (found.clusters, layout, reader);
  sharer.commit ();
  return 0;
}
