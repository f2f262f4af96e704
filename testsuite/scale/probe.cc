/* A second plugin, which measures the stages of one of opfuse's passes more
   finely than -ftime-report, and ends the compilation after the last of them.
   Its one argument's key is the name of the pass.  Each run of a stage gives a
   line on standard error:

     probe: STAGE NANOSECONDS BYTES

   A stage lasts until GCC turns to the next pass, so the clean-ups that it asks
   for count too.  The time is CPU time.  The bytes are the peak rise of the
   heap, plus all that was taken from the garbage collector.  */

#include "plugin/gcc-api.h"
#include "testsuite/scale/heap.h"

#include "pass_manager.h"
#include "plugin.h"

int plugin_is_GPL_compatible;

namespace
{

const char *watched_pass;
const opt_pass *running_stage;
int64_t time_at_start;
size_t garbage_at_start;

int64_t
cpu_nanoseconds ()
{
  timespec now;
  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * int64_t (1000000000) + now.tv_nsec;
}

bool
watched_p (const opt_pass *pass)
{
  return pass->name
         && !strncmp (pass->name, watched_pass, strlen (watched_pass));
}

/* The last watched stage in the list PASSES and the lists below it.  */
const opt_pass *
last_stage (const opt_pass *passes)
{
  const opt_pass *last = nullptr;
  for (const opt_pass *pass = passes; pass; pass = pass->next)
    if (watched_p (pass))
      last = pass;
    else if (const opt_pass *below = last_stage (pass->sub))
      last = below;
  return last;
}

bool
more_functions_p ()
{
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
  if (node->process)
    return true;
  return false;
}

void
before_execution (void *data, void *)
{
  const opt_pass *pass = static_cast<opt_pass *> (data);
  if (!watched_p (pass))
    return;
  running_stage = pass;
  heap_rise ();
  garbage_at_start = timevar_ggc_mem_total;
  time_at_start = cpu_nanoseconds ();
}

void
before_gate (void *, void *)
{
  if (!running_stage)
    return;
  int64_t time = cpu_nanoseconds () - time_at_start;
  size_t bytes = heap_rise () + (timevar_ggc_mem_total - garbage_at_start);
  fprintf (stderr, "probe: %s %" PRId64 " %zu\n", running_stage->name, time,
           bytes);
  if (running_stage == last_stage (g->get_passes ()->all_passes)
      && !more_functions_p ())
    {
      /* This prints opfuse's statistics.  */
      invoke_plugin_callbacks (PLUGIN_FINISH_UNIT, nullptr);
      exit (0);
    }
  running_stage = nullptr;
}

} // namespace

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  if (plugin->argc != 1)
    return 1;
  const char *name = plugin->base_name;
  watched_pass = plugin->argv[0].key;
  register_callback (name, PLUGIN_PASS_EXECUTION, before_execution, nullptr);
  register_callback (name, PLUGIN_OVERRIDE_GATE, before_gate, nullptr);
  return 0;
}
