/* The lines of a detailed dump that follow a rewrite or a refusal.  */

#include "passes/address/dump.h"
#include "plugin/report.h"

namespace
{

bool
begin_line (const char *label)
{
  const int label_width = 7;
  if (dumping_details_p ())
    fprintf (dump_file, "  %s:%*s", label, label_width - (int)strlen (label),
             "");
  return dumping_details_p ();
}

} // namespace

void
dump_statement (const char *label, gimple *stmt)
{
  if (begin_line (label))
    print_gimple_stmt (dump_file, stmt, 0);
}

void
dump_form (const char *label, const form_reader &reader,
           const linear_form &form)
{
  if (!begin_line (label))
    return;
  bool first = true;
  /* Prints the sign of NUMBER, and returns its magnitude.  */
  auto add = [&] (int64_t number) -> uint64_t {
    if (std::exchange (first, false))
      fputs (number < 0 ? "-" : "", dump_file);
    else
      fputs (number < 0 ? " - " : " + ", dump_file);
    return absu_hwi (number);
  };
  for (unsigned i = 0; i < form.count; i++)
    {
      const linear_term &term = form.terms[i];
      uint64_t scale = add (term.coefficient);
      if (scale != 1)
        fprintf (dump_file, "%" PRIu64 " * ", scale);
      print_generic_expr (dump_file, reader.leaf (term.leaf));
      if (term.factor)
        {
          fputs (" * ", dump_file);
          print_generic_expr (dump_file, reader.leaf (term.factor));
        }
    }
  if (form.constant || first)
    fprintf (dump_file, "%" PRIu64, add (form.constant));
  fputc ('\n', dump_file);
}
