/* Moving local arrays from memory into vector registers.

   Each element becomes a variable of its own.  The array has no pin, so its
   mentions are all that reads or writes it, up to any call that gets its
   address.  Ahead of such a call the elements are stored, and from then on the
   array is left alone.  A call that takes or returns it by value has it put
   together just before, or taken apart just after.  */

#include "passes/vunroll/promote.h"
#include "passes/vunroll/arrays.h"
#include "plugin/report.h"

namespace
{

/* The operand of a call that is its first argument.  */
const unsigned FIRST_ARGUMENT = 3;

/* The vector of TYPE at byte OFFSET of the aggregate REFERENCE.  */
tree
part_of (tree reference, tree type, unsigned offset)
{
  return build3 (BIT_FIELD_REF, type, unshare_expr (reference),
                 TYPE_SIZE (type), bitsize_int (offset * BITS_PER_UNIT));
}

/* The object of TYPE at byte OFFSET from POINTER, which aliases anything.  */
tree
bytes_at (tree pointer, tree type, unsigned offset)
{
  tree any_bytes = build_pointer_type_for_mode (char_type_node, ptr_mode, true);
  return fold_build2 (MEM_REF, type, unshare_expr (pointer),
                      build_int_cst (any_bytes, offset));
}

tree
view_as (gimple_seq *code, tree type, tree operand)
{
  if (useless_type_conversion_p (type, TREE_TYPE (operand)))
    return operand;
  if (TREE_CODE (operand) != SSA_NAME)
    operand = build_operation (code, TREE_TYPE (operand), TREE_CODE (operand),
                               operand);
  return build_operation (code, type, VIEW_CONVERT_EXPR,
                          build1 (VIEW_CONVERT_EXPR, type, operand));
}

void
assign (gimple_seq *code, tree to, tree from)
{
  gimple_seq_add_stmt_without_update (code, gimple_build_assign (to, from));
}

void
insert (gimple_seq code, gimple *stmt, bool is_after = false)
{
  gimple_seq_set_location (code, gimple_location (stmt));
  gimple_stmt_iterator it = gsi_for_stmt (stmt);
  (is_after ? gsi_insert_seq_after : gsi_insert_seq_before) (&it, code,
                                                             GSI_SAME_STMT);
}

void
replace (gimple *stmt, gimple_seq code)
{
  insert (code, stmt);
  gimple_stmt_iterator it = gsi_for_stmt (stmt);
  unlink_stmt_vdef (stmt);
  gsi_remove (&it, true);
  release_defs (stmt);
}

class array_promoter
{
public:
  array_promoter (tree variable, tree type);
  void rewrite (const mention &);
  void rewrite_move (const mention &to, const mention &from);
  void load_parameter ();

private:
  tree memory_at (unsigned offset) const;
  void store_elements (gimple_seq *, unsigned offset, unsigned size);
  void load_elements (gimple_seq *, unsigned offset, unsigned size);
  void rewrite_load (const mention &);
  void rewrite_copy (const mention &);
  tree other_side (const mention &, bool is_source, unsigned offset);

  tree &
  element_at (unsigned offset)
  {
    return m_elements[offset / m_size];
  }

  tree m_variable, m_type;
  unsigned m_size;
  auto_vec<tree> m_elements;
};

array_promoter::array_promoter (tree variable, tree type)
    : m_variable (variable), m_type (type), m_size (int_size_in_bytes (type))
{
  for (int i = int_size_in_bytes (TREE_TYPE (variable)) / m_size; i > 0; i--)
    m_elements.safe_push (create_tmp_reg (type, "element"));
}

/* After a placement new, the variable's type is not that of its contents.  */
tree
array_promoter::memory_at (unsigned offset) const
{
  return part_of (
      bytes_at (build_fold_addr_expr (m_variable), TREE_TYPE (m_variable), 0),
      m_type, offset);
}

void
array_promoter::store_elements (gimple_seq *code, unsigned offset,
                                unsigned size)
{
  for (unsigned i = offset; i < offset + size; i += m_size)
    assign (code, memory_at (i), element_at (i));
}

void
array_promoter::load_elements (gimple_seq *code, unsigned offset, unsigned size)
{
  for (unsigned i = offset; i < offset + size; i += m_size)
    assign (code, element_at (i), memory_at (i));
}

void
array_promoter::load_parameter ()
{
  gimple_seq code = nullptr;
  load_elements (&code, 0, m_size * m_elements.length ());
  gsi_insert_seq_on_edge_immediate (
      single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)), code);
}

void
array_promoter::rewrite_load (const mention &m)
{
  gimple_seq code = nullptr;
  tree type = TYPE_MAIN_VARIANT (TREE_TYPE (gimple_assign_lhs (m.stmt)));
  tree source = element_at (m.offset);
  if (m.size == m_size)
    source = view_as (&code, type, source);
  else
    {
      tree lane = VECTOR_TYPE_P (type) ? TREE_TYPE (type) : type;
      tree lanes = build_vector_type (lane, m_size / int_size_in_bytes (lane));
      source
          = part_of (view_as (&code, lanes, source), type, m.offset % m_size);
    }
  insert (code, m.stmt);
  gimple_stmt_iterator it = gsi_for_stmt (m.stmt);
  gimple_assign_set_rhs_from_tree (&it, source);
  update_stmt (gsi_stmt (it));
}

/* The vector at OFFSET in what the copy M reads or, if the array IS_SOURCE,
   writes.  */
tree
array_promoter::other_side (const mention &m, bool is_source, unsigned offset)
{
  if (is_gimple_assign (m.stmt))
    {
      tree other = gimple_op (m.stmt, !is_source);
      return TREE_CODE (other) == CONSTRUCTOR ? build_zero_cst (m_type)
                                              : part_of (other, m_type, offset);
    }
  if (gimple_call_builtin_p (m.stmt, BUILT_IN_MEMSET))
    return build_zero_cst (m_type);
  return bytes_at (gimple_call_arg (m.stmt, !is_source),
                   build_aligned_type (m_type, BITS_PER_UNIT), offset);
}

/* The other side is in memory, for now, and is not this array.  */
void
array_promoter::rewrite_copy (const mention &m)
{
  bool is_source = m.operand != (is_gimple_call (m.stmt) ? FIRST_ARGUMENT : 0);
  gimple_seq code = nullptr;
  for (unsigned i = 0; i < m.size; i += m_size)
    if (is_source)
      assign (&code, other_side (m, true, i), element_at (m.offset + i));
    else
      assign (&code, element_at (m.offset + i), other_side (m, false, i));
  replace (m.stmt, code);
}

/* A copy within the array, whose sides may overlap.  */
void
array_promoter::rewrite_move (const mention &to, const mention &from)
{
  gimple_seq code = nullptr;
  auto_vec<tree> old;
  for (unsigned i = 0; i < from.size; i += m_size)
    old.safe_push (build_operation (&code, m_type, VAR_DECL,
                                    element_at (from.offset + i)));
  for (unsigned i = 0; i < to.size; i += m_size)
    assign (&code, element_at (to.offset + i), old[i / m_size]);
  replace (to.stmt, code);
}

void
array_promoter::rewrite (const mention &m)
{
  gimple_seq code = nullptr;
  bool is_result = is_gimple_call (m.stmt) && m.operand == 0;
  switch (m.kind)
    {
    case mention::LOAD:
      return rewrite_load (m);
    case mention::STORE:
      assign (&code, element_at (m.offset),
              view_as (&code, m_type, gimple_assign_rhs1 (m.stmt)));
      return replace (m.stmt, code);
    case mention::COPY:
      return rewrite_copy (m);
    case mention::OPERAND:
      if (is_result)
        load_elements (&code, m.offset, m.size);
      else
        store_elements (&code, m.offset, m.size);
      return insert (code, m.stmt, is_result);
    default:
      store_elements (&code, 0, m_size * m_elements.length ());
      return insert (code, m.stmt);
    }
}

bool
promote (tree variable, block_set &select_arms)
{
  values known;
  auto_vec<mention> all, mentions;
  find_all_mentions (known, &all);
  for (const mention &m : all)
    if (m.variable == variable)
      mentions.safe_push (m);
  auto is_pin = [] (const mention &m) { return m.kind == mention::PIN; };
  if (!drop_escaped (&mentions) || mentions.is_empty ()
      || std::any_of (mentions.begin (), mentions.end (), is_pin))
    return false;
  tree type = element_type_for (mentions, select_arms);
  if (!type
      || !claim_rewrite (user_location (mentions[0].stmt),
                         "an array of %d vectors stays in registers",
                         (int)(int_size_in_bytes (TREE_TYPE (variable))
                               / int_size_in_bytes (type))))
    return false;

  array_promoter promoter (variable, type);
  for (unsigned i = 0; i < mentions.length (); i++)
    if (mentions[i].kind == mention::COPY && i + 1 < mentions.length ()
        && mentions[i + 1].stmt == mentions[i].stmt)
      {
        promoter.rewrite_move (mentions[i], mentions[i + 1]);
        i++;
      }
    else
      promoter.rewrite (mentions[i]);
  if (TREE_CODE (variable) == PARM_DECL)
    promoter.load_parameter ();
  return true;
}

/* Patterns are matched within expressions, which a copy would cut.  */
void
propagate_copy (tree name)
{
  auto *copy = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name));
  if (!copy || !VECTOR_TYPE_P (TREE_TYPE (name))
      || gimple_assign_rhs_code (copy) != SSA_NAME)
    return;
  imm_use_iterator iter;
  use_operand_p use;
  gimple *user;
  FOR_EACH_IMM_USE_STMT (user, iter, name)
    {
      FOR_EACH_IMM_USE_ON_STMT (use, iter)
        SET_USE (use, gimple_assign_rhs1 (copy));
      update_stmt (user);
    }
}

} // namespace

bool
promote_arrays (const vec<tree> &variables, block_set &select_arms)
{
  bool has_changed = false;
  for (tree variable : variables)
    has_changed |= promote (variable, select_arms);
  if (!has_changed)
    return false;

  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  for (tree name : defined_names ())
    propagate_copy (name);
  return true;
}
