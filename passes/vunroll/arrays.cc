/* The local arrays and structures of a function, and where it mentions them.

   Every occurrence of a variable, or of a name that holds an address in it, is
   a pin unless it is understood.  So while there is neither a pin nor an
   escape, no pointer to the variable exists that is not followed here.  */

#include "passes/vunroll/arrays.h"
#include "passes/vunroll/core/plan.h"
#include "passes/vunroll/walk.h"

namespace
{

const int VECTOR_BYTES = 16;

bool
candidate_p (tree variable)
{
  if (!variable || !auto_var_p (variable) || TREE_THIS_VOLATILE (variable)
      || (VAR_P (variable) && DECL_HARD_REGISTER (variable)))
    return false;
  tree type = TREE_TYPE (variable);
  return AGGREGATE_TYPE_P (type) && !TREE_ADDRESSABLE (type)
         && IN_RANGE (int_size_in_bytes (type), VECTOR_BYTES,
                      VECTOR_BYTES * VU_REGISTERS);
}

/* The bytes that an access to REFERENCE touches, or -1.  In C++ a member may
   be smaller than its type, with other members in the padding.  */
HOST_WIDE_INT
accessed_size (tree reference)
{
  tree type = TREE_TYPE (reference);
  if (TREE_CODE (reference) == COMPONENT_REF
      && !tree_int_cst_equal (DECL_SIZE (TREE_OPERAND (reference, 1)),
                              TYPE_SIZE (type)))
    return -1;
  return int_size_in_bytes (type);
}

class mention_finder
{
public:
  mention_finder (gimple *stmt, values &known, vec<mention> *mentions)
      : m_stmt (stmt), m_known (known), m_mentions (mentions)
  {
  }

  void find (unsigned index, tree operand);

private:
  bool add (mention::kind_type, value address, HOST_WIDE_INT size = 0);
  bool add_pointer (tree);
  bool add_reference (tree);
  static tree add_pins (tree *, int *, void *);

  gimple *m_stmt;
  values &m_known;
  vec<mention> *m_mentions;
  unsigned m_index = 0;
};

bool
mention_finder::add (mention::kind_type kind, value address, HOST_WIDE_INT size)
{
  if (!candidate_p (address.variable ()))
    return false;
  unsigned HOST_WIDE_INT whole = int_size_in_bytes (TREE_TYPE (address.base));
  if (kind < mention::ESCAPE
      && (size <= 0 || address.offset > whole
          || (unsigned HOST_WIDE_INT)size > whole - address.offset))
    kind = mention::PIN;
  m_mentions->safe_push ({ kind, address.base, m_stmt, m_index, address.offset,
                           (unsigned HOST_WIDE_INT)size });
  return true;
}

tree
mention_finder::add_pins (tree *operand, int *, void *data)
{
  auto *self = static_cast<mention_finder *> (data);
  if (DECL_P (*operand))
    self->add (mention::PIN, { *operand, 0, 0 });
  else if (TREE_CODE (*operand) == SSA_NAME)
    self->add (mention::PIN, self->m_known.of (*operand));
  return NULL_TREE;
}

/* For an argument of a call.  */
bool
mention_finder::add_pointer (tree pointer)
{
  unsigned size = block_call_size (m_stmt);
  if (size && gimple_call_builtin_p (m_stmt, BUILT_IN_MEMSET)
      && !integer_zerop (gimple_call_arg (m_stmt, 1)))
    size = 0;
  return add (size ? mention::COPY : mention::ESCAPE, m_known.of (pointer),
              size);
}

bool
mention_finder::add_reference (tree reference)
{
  value address;
  if (gimple_has_volatile_ops (m_stmt)
      || !m_known.address_of (reference, &address))
    return false;
  tree type = TREE_TYPE (reference);
  HOST_WIDE_INT size = accessed_size (reference);
  if (gimple_assign_single_p (m_stmt))
    {
      tree other = gimple_op (m_stmt, 1 - m_index);
      if (is_gimple_reg_type (type))
        return add (m_index ? mention::LOAD : mention::STORE, address, size);
      return TREE_CODE (other) != STRING_CST && accessed_size (other) == size
             && add (mention::COPY, address, size);
    }
  /* A callee may keep the address of a result that it builds in place.  */
  auto *call = dyn_cast<gcall *> (m_stmt);
  if (call && m_index == 0
      && (stmt_ends_bb_p (call)
          || (real_call_p (call) && gimple_call_return_slot_opt_p (call))))
    return false;
  return (call || is_a<greturn *> (m_stmt))
         && add (mention::OPERAND, address, size);
}

void
mention_finder::find (unsigned index, tree operand)
{
  m_index = index;
  if (!operand)
    return;
  bool is_understood
      = TREE_CODE (operand) == SSA_NAME || TREE_CODE (operand) == ADDR_EXPR
            ? is_gimple_call (m_stmt) && index > 0 && add_pointer (operand)
            : add_reference (operand);
  if (!is_understood)
    walk_tree (&operand, add_pins, this, nullptr);
}

tree
accessed_type (const mention &m)
{
  return TREE_TYPE (gimple_op (m.stmt, m.operand));
}

bool
fits_elements_p (const mention &m, unsigned element_size,
                 block_set &select_arms)
{
  if (m.kind >= mention::ESCAPE)
    return true;
  bool is_whole = m.offset % element_size == 0 && m.size % element_size == 0;
  if (m.kind >= mention::COPY)
    return is_whole;
  tree type = accessed_type (m);
  /* GCC may turn a branch around a scalar load into a select, and yet not one
     around the extraction of a lane.  */
  if (!VECTOR_TYPE_P (type)
      && (!(SCALAR_FLOAT_TYPE_P (type) || TREE_CODE (type) == INTEGER_TYPE)
          || !type_has_mode_precision_p (type)
          || select_arms.contains (gimple_bb (m.stmt))))
    return false;
  return is_whole ? m.size == element_size
                  : m.kind == mention::LOAD && element_size % m.size == 0
                        && m.offset % m.size == 0;
}

} // namespace

void
find_mentions (gimple *stmt, values &known, vec<mention> *mentions)
{
  mention_finder finder (stmt, known, mentions);
  if (auto *phi = dyn_cast<gphi *> (stmt))
    for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
      finder.find (i, gimple_phi_arg_def (phi, i));
  else if (!is_gimple_debug (stmt) && !gimple_clobber_p (stmt))
    for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
      finder.find (i, gimple_op (stmt, i));
}

void
find_all_mentions (values &known, vec<mention> *mentions)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    {
      for (auto it = gsi_start_nonvirtual_phis (bb); !gsi_end_p (it);
           gsi_next_nonvirtual_phi (&it))
        find_mentions (it.phi (), known, mentions);
      for (auto it = gsi_start_nondebug_bb (bb); !gsi_end_p (it);
           gsi_next_nondebug (&it))
        {
          tree result = gimple_get_lhs (gsi_stmt (it));
          if (!result || TREE_CODE (result) != SSA_NAME
              || !known.of (result).variable ())
            find_mentions (gsi_stmt (it), known, mentions);
        }
    }
}

tree
first_vector_in (tree type)
{
  if (TREE_CODE (type) == ARRAY_TYPE)
    return first_vector_in (TREE_TYPE (type));
  if (RECORD_OR_UNION_TYPE_P (type))
    for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
      if (TREE_CODE (field) == FIELD_DECL && !is_empty_type (TREE_TYPE (field)))
        return first_vector_in (TREE_TYPE (field));
  return VECTOR_TYPE_P (type) ? type : NULL_TREE;
}

tree
element_type_for (const vec<mention> &mentions, block_set &select_arms)
{
  tree whole = TREE_TYPE (mentions[0].variable);
  tree element = NULL_TREE;
  for (const mention &m : mentions)
    if (m.kind <= mention::STORE && VECTOR_TYPE_P (accessed_type (m))
        && (!element || (HOST_WIDE_INT)m.size > int_size_in_bytes (element)))
      element = accessed_type (m);
  if (!element)
    element = first_vector_in (whole);
  if (!element || !VECTOR_MODE_P (TYPE_MODE (element))
      || VECTOR_BOOLEAN_TYPE_P (element))
    return NULL_TREE;

  HOST_WIDE_INT size = int_size_in_bytes (element);
  if ((size != VECTOR_BYTES && size != VECTOR_BYTES / 2)
      || int_size_in_bytes (whole) % size)
    return NULL_TREE;
  for (const mention &m : mentions)
    if (!fits_elements_p (m, size, select_arms))
      return NULL_TREE;
  return TYPE_MAIN_VARIANT (element);
}

namespace
{

/* Adds to REACHED the blocks to which a path leads from those in WORK.  It may
   end in one of BARRIERS, but does not go on.  */
void
flood (vec<basic_block> &work, const_bitmap barriers, bitmap reached)
{
  while (!work.is_empty ())
    for (edge e : edges_of (work.pop ()->succs))
      if (bitmap_set_bit (reached, e->dest->index)
          && !bitmap_bit_p (barriers, e->dest->index))
        work.safe_push (e->dest);
}

} // namespace

bool
drop_escaped (vec<mention> *mentions)
{
  auto_bitmap escapes, before, after;
  auto_vec<basic_block> work;
  for (const mention &m : *mentions)
    if (m.kind == mention::ESCAPE
        && bitmap_set_bit (escapes, gimple_bb (m.stmt)->index))
      work.safe_push (gimple_bb (m.stmt));
  if (work.is_empty ())
    return true;
  flood (work, escapes, after);
  work.safe_push (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  flood (work, escapes, before);

  unsigned kept = 0;
  gimple *escape = nullptr;
  for (const mention &m : *mentions)
    {
      basic_block bb = gimple_bb (m.stmt);
      if (!bitmap_bit_p (before, bb->index)
          || (escape && gimple_bb (escape) == bb && escape != m.stmt))
        continue;
      if (bitmap_bit_p (after, bb->index))
        return false;
      if (m.kind == mention::ESCAPE)
        escape = m.stmt;
      (*mentions)[kept++] = m;
    }
  mentions->truncate (kept);
  return true;
}
