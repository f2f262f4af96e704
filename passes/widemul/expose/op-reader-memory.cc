/* Reading GIMPLE's addresses, accesses and calls as a routine's ops.  */

#include "passes/widemul/expose/op-reader.h"
#include "passes/widemul/expose/specialize.h"
#include "plugin/floating-point.h"

namespace
{

const char ODD_ACCESS[] = "it has an access to other than whole integers";
const HOST_WIDE_INT MAX_CONSTANT_BYTES = 512;

unsigned char *
constant_bytes (tree variable, HOST_WIDE_INT size)
{
  tree value = VAR_P (variable) && IN_RANGE (size, 1, MAX_CONSTANT_BYTES)
                   ? ctor_for_folding (variable)
                   : NULL_TREE;
  if (!value || value == error_mark_node
      || int_size_in_bytes (TREE_TYPE (value)) != size)
    return nullptr;
  unsigned char *bytes = XCNEWVEC (unsigned char, size);
  if (native_encode_initializer (value, bytes, size) == size)
    return bytes;
  free (bytes);
  return nullptr;
}

bool
plain_variable_p (tree decl)
{
  return (VAR_P (decl) || TREE_CODE (decl) == PARM_DECL
          || TREE_CODE (decl) == RESULT_DECL)
         && !(VAR_P (decl)
              && (DECL_HARD_REGISTER (decl) || DECL_THREAD_LOCAL_P (decl)))
         && !DECL_HAS_VALUE_EXPR_P (decl) && decl_address_invariant_p (decl)
         && may_take_address_p (decl)
         && ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (decl)));
}

} // namespace

int
op_reader::object_address (tree variable)
{
  if (!plain_variable_p (variable))
    return fail (ODD_ACCESS);
  bool existed;
  int &number = m_objects.get_or_insert (variable, &existed);
  if (!existed)
    {
      wm_object object = {};
      object.symbol = variable;
      object.storage = !VAR_P (variable)       ? WM_PASSED
                       : auto_var_p (variable) ? WM_LOCAL
                                               : WM_GLOBAL;
      /* An initializer or another definition can be longer than the type.  */
      tree size = DECL_SIZE_UNIT (variable);
      if (size && tree_fits_shwi_p (size)
          && (object.storage != WM_GLOBAL
              || decl_binds_to_current_def_p (variable)))
        object.size = tree_to_shwi (size);
      if (object.storage == WM_GLOBAL)
        object.constant = constant_bytes (variable, object.size);
      number = wm_add_object (&m_routine, object);
    }
  int address = add (WM_ADDRESS, limb_op_type);
  m_routine.ops.at[address].number = number;
  return address;
}

int
op_reader::address_of (tree ref)
{
  poly_int64 size, position;
  tree offset;
  machine_mode mode;
  int is_unsigned, reversed = 0, is_volatile = 0;
  tree base = get_inner_reference (ref, &size, &position, &offset, &mode,
                                   &is_unsigned, &reversed, &is_volatile);
  HOST_WIDE_INT bits;
  if (reversed || !position.is_constant (&bits) || bits % BITS_PER_UNIT != 0)
    return fail (ODD_ACCESS);

  bool is_target = TREE_CODE (base) == TARGET_MEM_REF;
  bool is_indirect = is_target || TREE_CODE (base) == MEM_REF;
  int address
      = is_indirect ? operand (TREE_OPERAND (base, 0)) : object_address (base);
  auto advance = [&] (tree term, tree scale) {
    if (!term || integer_zerop (term))
      return;
    int distance = operand (term);
    if (scale)
      distance = add (WM_MULTIPLY, limb_op_type, distance, operand (scale));
    address = add (WM_ADD, limb_op_type, address, distance);
  };
  if (is_target)
    {
      advance (TMR_INDEX (base), TMR_STEP (base));
      advance (TMR_INDEX2 (base), NULL_TREE);
    }
  advance (offset, NULL_TREE);
  advance (is_indirect ? TREE_OPERAND (base, 1) : NULL_TREE, NULL_TREE);
  advance (size_int (bits / BITS_PER_UNIT), NULL_TREE);
  return address;
}

/* Loads or stores the PART-th piece of REF, which is at ADDRESS.  */
int
op_reader::access (wm_opcode opcode, tree ref, int address, wm_type type,
                   int part, int value)
{
  int bytes = type.precision / BITS_PER_UNIT;
  int alignment = MIN (int (get_object_alignment (ref) / BITS_PER_UNIT), bytes);
  if (STRICT_ALIGNMENT && alignment < bytes)
    return fail (ODD_ACCESS);
  if (part)
    address = add (WM_ADD, limb_op_type, address, limb_constant (part * bytes));
  int number = add (opcode, type, address, value);
  wm_op &op = m_routine.ops.at[number];
  op.alignment = alignment;
  op.is_nonlocal = !m_locals.may_contain_p (ref);
  op.is_extra = part != 0;
  return number;
}

/* The type of the pieces in which REF is accessed; 0 bits if it cannot be.  */
static wm_type
piece_type (tree ref)
{
  tree type = TREE_TYPE (ref);
  HOST_WIDE_INT size = int_size_in_bytes (type);
  bool is_whole
      = size > 0 && pow2p_hwi (size) && TREE_CODE (type) != COMPLEX_TYPE
        && !contains_bitfld_component_ref_p (ref)
        && (TREE_CODE (ref) != BIT_FIELD_REF
            || compare_tree_int (TREE_OPERAND (ref, 1), size * BITS_PER_UNIT)
                   == 0);
  return { is_whole ? int (MIN (size, WM_LIMB_BYTES)) * BITS_PER_UNIT : 0,
           false };
}

void
op_reader::read_load (tree name, tree ref)
{
  parts shape = parts_of (TREE_TYPE (name));
  wm_type piece = piece_type (ref);
  if (!shape.count || !piece.precision)
    {
      fail (ODD_ACCESS);
      return;
    }
  int address = address_of (ref), values[MAX_PARTS] = {};
  bool is_wide = shape.type.precision == WM_WIDE_BITS;
  for (int i = 0; i < shape.count + is_wide; i++)
    values[i] = access (WM_LOAD, ref, address, piece, i, 0);
  if (is_wide)
    values[0] = add (WM_OR, wide_op_type, values[0],
                     add (WM_SHIFT_LEFT, wide_op_type, values[1],
                          limb_constant (WM_LIMB_BITS)));
  define (name, values);
}

void
op_reader::read_array_op (wm_opcode opcode, int a, int b, int size,
                          unsigned alignment)
{
  int bytes = MIN (int (alignment / BITS_PER_UNIT), WM_LIMB_BYTES);
  if (STRICT_ALIGNMENT && bytes < WM_LIMB_BYTES)
    fail (ODD_ACCESS);
  int number = add (opcode, limb_op_type, a, b, size);
  m_routine.ops.at[number].alignment = bytes;
}

void
op_reader::read_store (tree ref, tree value)
{
  tree type = TREE_TYPE (ref);
  int address = address_of (ref);
  if (!is_gimple_reg_type (type))
    {
      /* A C++ base class may be shorter than its type.  */
      tree size = TREE_CODE (ref) == COMPONENT_REF
                      ? DECL_SIZE_UNIT (TREE_OPERAND (ref, 1))
                      : TYPE_SIZE_UNIT (type);
      bool fills = TREE_CODE (value) == CONSTRUCTOR;
      if (!size || !tree_int_cst_equal (size, TYPE_SIZE_UNIT (type))
          || TREE_ADDRESSABLE (type) || (fills && CONSTRUCTOR_NELTS (value))
          || TREE_CODE (value) == WITH_SIZE_EXPR)
        {
          fail (ODD_ACCESS);
          return;
        }
      int source = fills ? limb_constant (0) : address_of (value);
      unsigned alignment = get_object_alignment (ref);
      return read_array_op (
          fills ? WM_FILL_MEMORY : WM_COPY_MEMORY, address, source,
          operand (size),
          fills ? alignment : MIN (alignment, get_object_alignment (value)));
    }

  parts shape = parts_of (type);
  wm_type piece = piece_type (ref);
  if (!shape.count || !piece.precision)
    fail (ODD_ACCESS);
  for (int i = 0; i < shape.count && !m_obstacle; i++)
    {
      int part = operand (value, i);
      access (WM_STORE, ref, address, piece, i, part);
      if (shape.type.precision == WM_WIDE_BITS)
        access (WM_STORE, ref, address, piece, 1,
                add (WM_SHIFT_RIGHT, wide_op_type, part,
                     limb_constant (WM_LIMB_BITS)));
    }
}

int
op_reader::add_call (wm_opcode opcode, wm_type type, gcall *call)
{
  int first = m_routine.arguments.count;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    wm_add_argument (&m_routine, operand (gimple_call_arg (call, i)));
  int number = add (opcode, type);
  wm_op &op = m_routine.ops.at[number];
  op.first_argument = first;
  op.argument_count = gimple_call_num_args (call);
  op.alignment = WM_LIMB_BYTES;
  return number;
}

/* Returns false if nothing is known of what CALL does.  */
bool
op_reader::read_memory_call (gcall *call)
{
  tree lhs = gimple_call_lhs (call);
  auto argument = [&] (unsigned i) { return gimple_call_arg (call, i); };
  built_in_function code = gimple_call_builtin_p (call, BUILT_IN_NORMAL)
                               ? DECL_FUNCTION_CODE (gimple_call_fndecl (call))
                               : END_BUILTINS;
  if (lhs
      && (TREE_CODE (lhs) != SSA_NAME || parts_of (TREE_TYPE (lhs)).count != 1))
    return false;

  int result = 0;
  if (code == BUILT_IN_MEMCPY || code == BUILT_IN_MEMMOVE)
    {
      result = operand (argument (0));
      int source = operand (argument (1));
      read_array_op (WM_COPY_MEMORY, result, source, operand (argument (2)),
                     MIN (get_pointer_alignment (argument (0)),
                          get_pointer_alignment (argument (1))));
    }
  else if (code == BUILT_IN_MEMSET)
    {
      result = operand (argument (0));
      int byte = operand (argument (1));
      read_array_op (WM_FILL_MEMORY, result, byte, operand (argument (2)),
                     get_pointer_alignment (argument (0)));
    }
  else if (ALLOCA_FUNCTION_CODE_P (code))
    result = add (WM_ALLOCATE, limb_op_type, operand (argument (0)));
  else if (code == BUILT_IN_STACK_SAVE)
    result = add (WM_MARK_STACK, limb_op_type);
  else if (code == BUILT_IN_STACK_RESTORE)
    add (WM_MARK_STACK, limb_op_type, operand (argument (0)));
  else if (bitint_product_p (call))
    add_call (WM_MULTIPLY_MEMORY, limb_op_type, call);
  else if (const wm_routine *callee = recorded_routine (call))
    {
      result = add_call (
          WM_CALL, lhs ? parts_of (TREE_TYPE (lhs)).type : limb_op_type, call);
      m_routine.ops.at[result].callee = callee;
    }
  else
    return false;
  if (lhs)
    define (lhs, &result);
  return true;
}
