/* Arguments that GCC would pass by the alignment of another type.

     typedef int unaligned __attribute__ ((vector_size (16), aligned (1),
                                           may_alias));

   GIMPLE takes that type and a plain vector for the same, and replaces a value
   of one by a value of the other.  But a call is laid out by the alignments of
   its arguments' types.  Any rewrite may let GCC follow one more value to a
   call, and nothing then tells which type the callee expects.  So code that has
   such a value, and passes one of its mode, keeps its GIMPLE.  */

#include "plugin/state.h"
#include "plugin/workarounds/workarounds.h"

namespace
{

/* Calls ignore the alignment of a mere variant, and any up to a word's.  */
bool
realigned_p (tree type)
{
  return TYPE_USER_ALIGN (TYPE_MAIN_VARIANT (type)) && is_gimple_reg_type (type)
         && (TYPE_ALIGN (TYPE_MAIN_VARIANT (type)) > BITS_PER_WORD
             || int_size_in_bytes (type) > UNITS_PER_WORD);
}

class value_modes
{
public:
  void add (function *);

  bool
  conflict_p ()
  {
    return bitmap_intersect_p (m_realigned, m_passed);
  }

private:
  void add (tree);
  void add (gimple *);

  auto_bitmap m_realigned, m_passed;
};

void
value_modes::add (tree value)
{
  if (TREE_TYPE (value) && realigned_p (TREE_TYPE (value)))
    bitmap_set_bit (m_realigned, TYPE_MODE (TREE_TYPE (value)));
}

void
value_modes::add (gimple *stmt)
{
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    if (tree operand = gimple_op (stmt, i))
      add (TREE_CODE (operand) == TREE_LIST ? TREE_VALUE (operand) : operand);
  if (!is_gimple_call (stmt) || gimple_call_internal_p (stmt)
      || gimple_call_builtin_p (stmt, BUILT_IN_MD))
    return;
  for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
    bitmap_set_bit (m_passed,
                    TYPE_MODE (TREE_TYPE (gimple_call_arg (stmt, i))));
}

void
value_modes::add (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    {
      for (auto it = gsi_start_phis (bb); !gsi_end_p (it); gsi_next (&it))
        for (unsigned i = 0; i < gimple_phi_num_args (it.phi ()); i++)
          add (gimple_phi_arg_def (it.phi (), i));
      for (auto it = gsi_start_nondebug_bb (bb); !gsi_end_p (it);
           gsi_next_nondebug (&it))
        add (gsi_stmt (it));
    }
}

/* Inlining may yet bring any value to any call.  */
struct unit_verdict
{
  unit_verdict ()
  {
    value_modes modes;
    cgraph_node *node;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
      if (function *fn = DECL_STRUCT_FUNCTION (node->decl))
        if (fn->cfg)
          modes.add (fn);
    has_conflict = modes.conflict_p ();
  }

  bool has_conflict;
};

} // namespace

bool
may_misplace_argument_p ()
{
  if (!cfun->after_inlining)
    return state_of<unit_verdict, lifetime::unit> ().has_conflict;
  value_modes modes;
  modes.add (cfun);
  return modes.conflict_p ();
}
