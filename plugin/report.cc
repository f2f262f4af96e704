/* Counting and reporting of rewrites and refusals.  */

#include "plugin/report.h"
#include "plugin/arguments.h"
#include "plugin/floating-point.h"
#include "plugin/workarounds/workarounds.h"

namespace
{

const size_t MAX_MESSAGE_LENGTH = 1024;

unsigned reporting_pass;
const pass_stage *reporting_stage;
/* The tests read the whole function, so a stage takes them once.  */
bool is_tested;
const char *obstacle_to_stage;
unsigned long rewrites_of_pass[MAX_PASSES];
unsigned long all_rewrites;
bool rewrote_before_inlining;
/* After inlining, each function goes through all its stages in turn.  */
unsigned last_rewritten_uid;

/* Why STAGE must leave the current function alone, or null.  */
const char *
find_obstacle (const pass_stage &stage)
{
  if (stage.ir == RTL_PASS)
    return nullptr;
  if (!(stage.may_change_p ? stage.may_change_p (cfun)
                           : may_change_late_p (cfun)))
    return "not done, lest floating-point results change: ";
  if (may_misplace_argument_p ())
    return "not done, lest GCC misplace an argument whose type has its own "
           "alignment: ";
  return nullptr;
}

/* Under LTO only the symbol has the scope and the template's arguments.  */
const char *
reported_name ()
{
  return in_lto_p ? cgraph_node::get (current_function_decl)->asm_name ()
                  : current_function_name ();
}

void ATTRIBUTE_PRINTF (4, 0)
    report (dump_flags_t kind, const dump_user_location_t &location,
            const char *prefix, const char *format, va_list arguments)
{
  if (!dump_enabled_p ())
    return;
  /* Not xvasprintf, which misreads some of printf's formats.  */
  char message[MAX_MESSAGE_LENGTH];
  vsnprintf (message, sizeof message, format, arguments);
  /* Inlined code has one location, but a copy in each caller.  */
  dump_printf_loc (kind, location, "%s: %s%s [in %s]\n",
                   opfuse_passes[reporting_pass]->name, prefix, message,
                   reported_name ());
}

} // namespace

dump_user_location_t
user_location (rtx_insn *insn)
{
  if (INSN_HAS_LOCATION (insn))
    if (location_t *call = block_nonartificial_location (insn_scope (insn)))
      return dump_user_location_t::from_location_t (*call);
  return insn;
}

dump_user_location_t
user_location (gimple *stmt)
{
  if (location_t *call = block_nonartificial_location (gimple_block (stmt)))
    return dump_user_location_t::from_location_t (*call);
  return stmt;
}

bool
claim_rewrite (const dump_user_location_t &location, const char *format, ...)
{
  if (!std::exchange (is_tested, true))
    obstacle_to_stage = find_obstacle (*reporting_stage);
  const char *obstacle = obstacle_to_stage;
  if (!obstacle && all_rewrites >= opfuse_options.limit)
    obstacle = "over the limit: ";
  bool allowed = !obstacle;
  va_list arguments;
  va_start (arguments, format);
  report (allowed ? MSG_OPTIMIZED_LOCATIONS : MSG_MISSED_OPTIMIZATION, location,
          allowed ? "" : obstacle, format, arguments);
  va_end (arguments);

  if (allowed)
    {
      all_rewrites++;
      rewrote_before_inlining |= !cfun->after_inlining;
      last_rewritten_uid = DECL_UID (cfun->decl);
      rewrites_of_pass[reporting_pass]++;
      statistics_counter_event (cfun, "rewrites", 1);
    }
  return allowed;
}

void
report_refusal (const dump_user_location_t &location, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  report (MSG_MISSED_OPTIMIZATION, location, "", format, arguments);
  va_end (arguments);
}

bool
may_be_rewritten_p ()
{
  return rewrote_before_inlining || last_rewritten_uid == DECL_UID (cfun->decl);
}

void
set_reporting_stage (unsigned pass, const pass_stage &stage)
{
  reporting_stage = &stage;
  reporting_pass = pass;
  is_tested = false;
}

void
print_statistics ()
{
  for (unsigned i = 0; i < opfuse_pass_count; i++)
    if (pass_enabled_p (*opfuse_passes[i]))
      fprintf (stderr, "opfuse: %s: %lu\n", opfuse_passes[i]->name,
               rewrites_of_pass[i]);
}
