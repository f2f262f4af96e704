/* The cost model.  The unit is an instruction, weighted by how often it runs.

   A small instruction selector says what each value takes.  It asks the target
   which extensions, shifts and products fold into an addition or an address, so
   on AArch64 p[i] is free and p[i + 1] takes one instruction.  A value is paid
   for once, however many need it, and only while something does.

   Registers are paid for too.  Using a value in a span that does not use it now
   lengthens its life: over a call, a loop or a long distance.  */

#include "passes/address/costs.h"
#include "plugin/report.h"

namespace
{

/* The cost of an instruction's size, and of running it once per call.  */
const int64_t SIZE_WEIGHT = 16;
const int64_t SPEED_WEIGHT = 64;
const int64_t MAX_FREQUENCY = 1 << 20;

/* Registers to leave for a loop's temporaries.  */
const unsigned SCRATCH_REGISTERS = 10;

int64_t
weight (basic_block bb)
{
  if (optimize_bb_for_size_p (bb))
    return SIZE_WEIGHT;
  sreal frequency
      = bb->count.to_sreal_scale (ENTRY_BLOCK_PTR_FOR_FN (cfun)->count);
  if (frequency > MAX_FREQUENCY)
    frequency = MAX_FREQUENCY;
  return SIZE_WEIGHT + (frequency * SPEED_WEIGHT).to_int ();
}

uint64_t
pair_key (unsigned a, unsigned b)
{
  return (uint64_t)a << 32 | b;
}

bool
integer_register_p (tree name)
{
  return INTEGRAL_TYPE_P (TREE_TYPE (name))
         || POINTER_TYPE_P (TREE_TYPE (name));
}

tree
integer_constant (const graph_value &value)
{
  return value.holder && TREE_CODE (value.holder) == INTEGER_CST ? value.holder
                                                                 : NULL_TREE;
}

unsigned
bits (const graph_value &value)
{
  return TYPE_PRECISION (value.type);
}

/* The bits of the register in which VALUE is computed.  */
unsigned
register_bits (const graph_value &value)
{
  return MAX (bits (value), 32);
}

} // namespace

cost_model::cost_model (const code_layout &layout, value_graph &graph,
                        const_sbitmap modelled)
    : m_layout (layout), m_graph (graph)
{
  /* Recipe 0 ends a list, so it is nobody's.  */
  m_recipes.safe_push ({});
  m_pressure.safe_grow_cleared (number_of_loops (cfun));
  for (gimple *stmt : layout.statements ())
    survey_statement (
        stmt, value_graph::arithmetic_p (stmt)
                  || (modelled && bitmap_bit_p (modelled, gimple_uid (stmt))));
}

/* Records what STMT does with the registers, and requires its operands unless
   they are MODELLED.  */
void
cost_model::survey_statement (gimple *stmt, bool modelled)
{
  class loop *loop = gimple_bb (stmt)->loop_father;
  gphi *phi = dyn_cast<gphi *> (stmt);
  if (phi && gimple_bb (phi) == loop->header)
    m_pressure[loop->num] += integer_register_p (gimple_phi_result (phi));

  tree stored = gimple_assign_single_p (stmt) && gimple_store_p (stmt)
                    ? gimple_assign_rhs1 (stmt)
                    : NULL_TREE;
  ssa_op_iter iter;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, stmt, iter, SSA_OP_USE)
  {
    tree name = USE_FROM_PTR (use);
    if (TREE_CODE (name) != SSA_NAME || !integer_register_p (name))
      continue;
    value_id id = m_graph.of (name, stmt);
    unsigned node = node_of (id);
    m_nodes[node].required |= !modelled || name == stored;
    if (!phi && !m_kept.put (pair_key (id, m_layout.span (stmt)), node))
      m_pressure[loop->num] += !varies_in_loop_p (loop, name);
  }
}

unsigned
cost_model::new_node ()
{
  m_nodes.safe_push ({});
  return m_nodes.length () - 1;
}

unsigned
cost_model::node_of (value_id id)
{
  const unsigned none = -1u;
  while (m_node_of_value.length () <= id)
    m_node_of_value.safe_push (none);
  if (m_node_of_value[id] == none)
    {
      m_node_of_value[id] = new_node ();
      m_undescribed.safe_push (id);
    }
  return m_node_of_value[id];
}

/* Makes RECIPE the last of NODE's, and empties it.  */
void
cost_model::commit (draft &recipe, unsigned node)
{
  m_recipes.safe_push (
      { recipe.cost, m_needs.length (), recipe.needs.length (), 0 });
  for (unsigned need : recipe.needs)
    m_needs.safe_push (need);
  unsigned *link = &m_nodes[node].first_recipe;
  while (*link)
    link = &m_recipes[*link].next;
  *link = m_recipes.length () - 1;
  recipe.cost = 0;
  recipe.present = false;
  recipe.far_base = 0;
  recipe.needs.truncate (0);
}

/* Instruction selection.  */

value_id
cost_model::skip_copies (value_id id) const
{
  while (m_graph[id].code == NOP_EXPR
         && bits (m_graph[m_graph[id].operands[0]]) == bits (m_graph[id]))
    id = m_graph[id].operands[0];
  return id;
}

/* Whether RTL passes can merge the computation of ID into USER.  Only addresses
   reach across blocks.  */
bool
cost_model::adjacent_p (value_id id, gimple *user, bool in_address) const
{
  const graph_value &value = m_graph[id];
  return value.operands[0] && !value.hoisted_to
         && (!value.will_move_to || value.site == user)
         && m_layout.span (value.site) == m_layout.span (user)
         && (in_address || gimple_bb (value.site) == gimple_bb (user));
}

/* Finds the most of ID's computation that USER can do itself, as TEST judges
   the shapes.  */
template <typename Test>
bool
cost_model::absorb (value_id id, gimple *user, bool in_address, operand *best,
                    Test test)
{
  operand next = { id, {} };
  bool found = false;
  for (;;)
    {
      if (test (next.shape))
        {
          *best = next;
          found = true;
        }
      id = skip_copies (next.core);
      const graph_value &value = m_graph[id];
      if (next.shape.from_bits || !adjacent_p (id, user, in_address))
        return found;

      const graph_value &inner = m_graph[value.operands[0]];
      tree constant = integer_constant (m_graph[value.operands[1]]);
      if (value.code == NEGATE_EXPR && !next.shape.negated)
        next.shape.negated = true;
      else if (value.code == MULT_EXPR && constant && integer_pow2p (constant))
        next.shape.shift += tree_log2 (constant);
      else if (value.code == LSHIFT_EXPR && constant)
        next.shape.shift += TREE_INT_CST_LOW (constant) % LINEAR_PRECISION;
      else if (value.code == NOP_EXPR && bits (inner) < bits (value))
        {
          next.shape.from_bits = bits (inner);
          next.shape.is_signed = !TYPE_UNSIGNED (inner.type);
        }
      else
        return found;
      if (next.shape.shift >= bits (value))
        return found;
      next.core = value.operands[0];
    }
}

/* Whether the extension ID comes with the instruction that makes its operand: a
   load, another extension, or one that clears the upper half of a register.  */
bool
cost_model::free_extension_p (value_id id) const
{
  const graph_value &narrow = m_graph[m_graph[id].operands[0]];
  if (!narrow.holder || !narrow.site || !is_gimple_assign (narrow.site)
      || !has_single_use (narrow.holder))
    return false;
  if (narrow.code == NOP_EXPR)
    return bits (m_graph[narrow.operands[0]]) < bits (narrow);
  return gimple_assign_load_p (narrow.site)
         || (TYPE_UNSIGNED (narrow.type) && bits (narrow) == 32);
}

unsigned
cost_model::select_product (value_id id, value_id inputs[3])
{
  const graph_value &value = m_graph[id];
  tree constant = integer_constant (m_graph[inputs[1]]);
  if (constant && tree_fits_uhwi_p (constant)
      && pow2p_hwi (tree_to_uhwi (constant) - 1))
    return 1;

  /* The extensions of a widening multiplication are part of it.  */
  tree_code code = is_gimple_assign (value.site)
                       ? gimple_assign_rhs_code (value.site)
                       : ERROR_MARK;
  bool widening = value.holder ? code == WIDEN_MULT_EXPR
                               : code == WIDEN_MULT_PLUS_EXPR
                                     || code == WIDEN_MULT_MINUS_EXPR;
  for (unsigned i = 0; i < 2; i++)
    if (widening && m_graph[inputs[i]].code == NOP_EXPR
        && bits (m_graph[m_graph[inputs[i]].operands[0]]) < bits (value))
      inputs[i] = m_graph[inputs[i]].operands[0];
  /* A constant factor has to be loaded, or is done as shifts and additions.  */
  return constant ? 2 : 1;
}

unsigned
cost_model::select_addition (value_id id, value_id inputs[3])
{
  const graph_value &value = m_graph[id];
  unsigned size = register_bits (value);
  bool subtract = value.code == MINUS_EXPR;
  if (tree constant = integer_constant (m_graph[inputs[1]]))
    return target_add_constant_p (size, TREE_INT_CST_LOW (constant)) ? 1 : 2;
  if (integer_constant (m_graph[inputs[0]]))
    return 1;

  for (int i = 1; i >= subtract; i--)
    {
      operand addend;
      if (absorb (
              inputs[i], value.site, false, &addend, [&] (operand_shape shape) {
                bool plain = !shape.from_bits && !shape.shift && !shape.negated;
                shape.negated ^= subtract;
                return !plain && target_add_p (size, shape);
              }))
        {
          inputs[i] = addend.core;
          return 1;
        }

      value_id product = skip_copies (inputs[i]);
      const graph_value &factors = m_graph[product];
      if (factors.code == MULT_EXPR && adjacent_p (product, value.site, false)
          && !integer_constant (m_graph[factors.operands[1]])
          && (!factors.holder || has_single_use (factors.holder))
          && target_multiply_add_p (size))
        {
          inputs[2] = inputs[1 - i];
          std::copy_n (factors.operands, 2, inputs);
          return select_product (product, inputs);
        }
    }
  return 1;
}

/* Returns how many instructions make ID, and the INPUTS that they read.  */
unsigned
cost_model::select_instruction (value_id id, value_id inputs[3])
{
  const graph_value &value = m_graph[id];
  std::copy_n (value.operands, 2, inputs);
  operand whole;
  switch (value.code)
    {
    case ERROR_MARK:
      return 0;

    case NOP_EXPR:
      return bits (m_graph[inputs[0]]) < bits (value) && !free_extension_p (id);

    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
    case MINUS_EXPR:
      return select_addition (id, inputs);

    case MULT_EXPR:
    case LSHIFT_EXPR:
    case NEGATE_EXPR:
      if (absorb (id, value.site, false, &whole,
                  [&] (const operand_shape &shape) {
                    return (shape.shift || shape.negated)
                           && target_operand_p (register_bits (value), shape);
                  }))
        {
          inputs[0] = whole.core;
          return 1;
        }
      return value.code == MULT_EXPR ? select_product (id, inputs) : 1;

    default:
      return 1;
    }
}

/* Gives the node of ID its first recipe.  */
void
cost_model::describe (value_id id)
{
  unsigned node = node_of (id);
  if (m_nodes[node].first_recipe)
    return;

  value_id inputs[3] = {};
  draft recipe;
  recipe.cost = select_instruction (id, inputs) * weight (m_graph.home (id));
  for (value_id input : inputs)
    if (input && (m_graph[id].hoisted_to || m_graph[id].present))
      recipe.needs.safe_push (node_of (input));
    else if (input)
      need (recipe, input, m_graph[id].site);
  commit (recipe, node);
}

/* Registers.  */

/* Whether ID is a loop's variable and AT comes after its next value is made.
   The two could no longer share a register.  */
bool
cost_model::overlaps_successor_p (value_id id, gimple *at) const
{
  gphi *phi
      = safe_dyn_cast<gphi *> (m_graph[id].holder ? m_graph[id].site : nullptr);
  if (!phi || gimple_bb (phi) != gimple_bb (phi)->loop_father->header)
    return false;
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    {
      tree next = gimple_phi_arg_def (phi, i);
      if (next != m_graph[id].holder
          && varies_in_loop_p (gimple_bb (phi)->loop_father, next)
          && SSA_NAME_DEF_STMT (next) != at
          && dominates_p (SSA_NAME_DEF_STMT (next), at))
        return true;
    }
  return false;
}

/* The cost of one more live register where AT is.  It is a small one in a loop
   with registers to spare, if the value comes from outside.  Otherwise it is a
   spill and a reload, or a register to save and restore.  */
int64_t
cost_model::carrying_cost (value_id id, gimple *at)
{
  class loop *loop = gimple_bb (at)->loop_father;
  bool roomy
      = !m_layout.has_call_p (loop) && !loop->inner
        && !flow_bb_inside_loop_p (loop, m_graph.home (id))
        && ++m_pressure[loop->num] + SCRATCH_REGISTERS <= target_avail_regs;
  return roomy ? weight (gimple_bb (at)) / 8 : weight (gimple_bb (at)) * 2;
}

void
cost_model::need (draft &recipe, value_id id, gimple *at)
{
  const graph_value &value = m_graph[id];
  unsigned span = m_layout.span (at), node = node_of (id);
  if (recipe.present && value.present)
    m_kept.put (pair_key (id, span), node);
  if (overlaps_successor_p (id, at))
    recipe.cost += weight (gimple_bb (at)) * (recipe.present ? 1 : 2);

  bool local = value.site
                   ? !value.hoisted_to && m_layout.span (value.site) == span
                   : TREE_CODE (value.holder) != SSA_NAME;
  if (local)
    recipe.needs.safe_push (node);
  else if (unsigned *kept = m_kept.get (pair_key (id, span)))
    recipe.needs.safe_push (*kept);
  else
    {
      draft keeping;
      keeping.cost = carrying_cost (id, at);
      keeping.needs.safe_push (node);
      unsigned keeper = new_node ();
      commit (keeping, keeper);
      m_kept.put (pair_key (id, span), keeper);
      recipe.needs.safe_push (keeper);
    }
}

/* Decisions.  */

decision_id
cost_model::decide_value (value_id id)
{
  describe (id);
  return node_of (id);
}

decision_id
cost_model::decide ()
{
  unsigned node = new_node ();
  m_nodes[node].required = true;
  m_draft.present = true;
  return node;
}

void
cost_model::use_value (value_id id, gimple *at)
{
  need (m_draft, id, at);
}

void
cost_model::use_instruction (gimple *at)
{
  m_draft.cost += weight (gimple_bb (at));
}

void
cost_model::use_address (value_id base, int64_t offset, tree ref, gimple *at,
                         bool repeated)
{
  value_id id = skip_copies (base);
  const graph_value &sum = m_graph[id];
  operand index;
  if (sum.code == POINTER_PLUS_EXPR && adjacent_p (id, at, true))
    {
      tree constant = integer_constant (m_graph[sum.operands[1]]);
      if (constant ? target_address_p (ref, nullptr,
                                       offset + TREE_INT_CST_LOW (constant))
                   : absorb (sum.operands[1], at, true, &index,
                             [&] (const operand_shape &shape) {
                               /* An extension with several uses is not folded.
                                */
                               return !(repeated && shape.from_bits)
                                      && target_address_p (ref, &shape, offset);
                             }))
        {
          use_value (sum.operands[0], at);
          if (!constant)
            use_value (index.core, at);
          return;
        }
    }
  /* Far offsets from one base share the addition that brings them near.  */
  if (!target_address_p (ref, nullptr, offset)
      && std::exchange (m_draft.far_base, base) != base)
    use_instruction (at);
  use_value (base, at);
}

void
cost_model::add_alternative (decision_id decision, gimple *at)
{
  /* The model is only a model, so each change has to earn something, and the
     changes that go together more than half an instruction.  */
  if (m_nodes[decision].first_recipe)
    {
      m_draft.cost += weight (gimple_bb (at)) / 16;
      m_nodes[decision].margin = weight (gimple_bb (at)) * 5 / 8;
    }
  commit (m_draft, decision);
}

void
cost_model::solve ()
{
  while (!m_undescribed.is_empty ())
    describe (m_undescribed.pop ());
  choice_graph graph = { m_nodes.address (), m_nodes.length (),
                         m_recipes.address (), m_needs.address () };
  int64_t saving = choose_recipes (&graph);
  if (dumping_details_p ())
    fprintf (dump_file, "Estimated saving: %.1f instructions\n",
             (double)saving / (SIZE_WEIGHT + SPEED_WEIGHT));
}

unsigned
cost_model::chosen (decision_id decision) const
{
  unsigned number = 0;
  for (unsigned recipe = m_nodes[decision].first_recipe;
       recipe != m_nodes[decision].chosen; recipe = m_recipes[recipe].next)
    number++;
  return number;
}
