/* Telling the user where an index that might wrap keeps accesses apart.  */

#include "passes/gepsplit/wrapping.h"
#include "passes/common/definition.h"
#include "plugin/report.h"

namespace
{

/* If LEAF is a narrow name plus a constant, its definition.  */
gassign *
unproved_sum (tree leaf)
{
  gassign *def = defining_assignment (leaf);
  return def && !wide_type_p (TREE_TYPE (leaf))
                 && gimple_assign_rhs_code (def) == PLUS_EXPR
                 && TREE_CODE (gimple_assign_rhs2 (def)) == INTEGER_CST
             ? def
             : nullptr;
}

/* Sets TERMS to what ACCESS's would be if such a sum could not wrap, and
   returns the sum.  */
gassign *
suppose_no_wrap (const memory_access &access, form_reader &reader,
                 linear_form *terms)
{
  *terms = access.address;
  for (unsigned i = 0; i < access.address.count; i++)
    {
      const linear_term &term = access.address.terms[i];
      gassign *sum
          = term.factor ? nullptr : unproved_sum (reader.leaf (term.leaf));
      linear_form whole = linear_term_form (term), operand;
      if (sum
          && reader.read (gimple_assign_rhs1 (sum), sum, TO_THE_LEAVES,
                          &operand)
          && linear_add (terms, &whole, -1)
          && linear_add (terms, &operand, term.coefficient))
        return sum;
    }
  return nullptr;
}

void
report (gimple *access, gassign *sum)
{
  tree operand = gimple_assign_rhs1 (sum), variable = SSA_NAME_VAR (operand);
  char spelling[80] = "";
  if (variable && DECL_NAME (variable) && !DECL_ARTIFICIAL (variable))
    {
      int64_t constant = wi::to_wide (gimple_assign_rhs2 (sum)).to_shwi ();
      snprintf (spelling, sizeof spelling, " %.40s %c %" PRId64,
                IDENTIFIER_POINTER (DECL_NAME (variable)),
                constant < 0 ? '-' : '+', constant < 0 ? -constant : constant);
    }
  bool is_unsigned = TYPE_UNSIGNED (TREE_TYPE (operand));
  report_refusal (access,
                  "no base is shared, because the %s index%s might wrap; a %s "
                  "index would help",
                  is_unsigned ? "unsigned" : "signed", spelling,
                  !is_unsigned ? "ptrdiff_t"
                  : flag_wrapv ? "size_t"
                               : "size_t or int");
}

} // namespace

void
report_wrapping_indices (const vec<cluster> &clusters,
                         const code_layout &layout, form_reader &reader)
{
  if (!dump_enabled_p ())
    return;

  struct group
  {
    const memory_access *first;
    gassign *first_sum;
    bool reported;
  };
  hash_map<wide_key, group> groups;
  for (cluster accesses : clusters)
    {
      const memory_access &access = accesses[0];
      linear_form terms;
      gassign *sum = suppose_no_wrap (access, reader, &terms);
      group &same
          = groups.get_or_insert (terms_key (layout, access.stmt, terms));
      if (!same.first)
        same = { &access, sum, false };
      else if ((sum || same.first_sum)
               && !linear_same_terms (&same.first->address, &access.address)
               && !std::exchange (same.reported, true))
        report (sum ? access.stmt : same.first->stmt,
                sum ? sum : same.first_sum);
    }
}
