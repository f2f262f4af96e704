/* opfuse, a GCC plugin: the entry point, which puts the passes into GCC's
   pipeline.

   This program is free software; you can redistribute it and/or modify it under
   the terms of the GNU General Public License as published by the Free Software
   Foundation; either version 3, or (at your option) any later version.  It
   comes WITHOUT ANY WARRANTY; see the file COPYING.  */

#include "plugin/arguments.h"
#include "plugin/attribute.h"
#include "plugin/compiler-check.h"
#include "plugin/dependency.h"
#include "plugin/loaded-once.h"
#include "plugin/own-tests.h"
#include "plugin/report.h"
#include "plugin/state.h"
#include "plugin/workarounds/workarounds.h"

int plugin_is_GPL_compatible;

namespace
{

/* Presents a stage to GCC as a BASE, the class for its kind of IR.  */
template <typename Base> class stage_pass : public Base
{
public:
  stage_pass (const pass_data &data, unsigned pass, const pass_stage &stage)
      : Base (data, g), m_pass (pass), m_stage (stage)
  {
  }

  bool
  gate (function *fn) final
  {
    auto suits_target = opfuse_passes[m_pass]->suits_target;
    return m_stage.execute && function_eligible_p (fn->decl)
           && (!suits_target || suits_target ());
  }

  unsigned
  execute (function *fn) final
  {
    set_reporting_stage (m_pass, m_stage);
    if (g_timer)
      g_timer->push_client_item (opfuse_passes[m_pass]->name);
    unsigned todo = m_stage.execute (fn);
    if (g_timer)
      g_timer->pop_client_item ();
    return todo;
  }

private:
  unsigned m_pass;
  const pass_stage &m_stage;
};

void
register_stage (const char *plugin_name, unsigned pass, const pass_stage &stage)
{
  pass_data data = {};
  data.type = stage.ir;
  data.name = stage.name;
  data.optinfo_flags = OPTGROUP_OTHER;
  data.tv_id = TV_PLUGIN_RUN;

  register_pass_info where = { nullptr, stage.anchor, 1, stage.position };
  bool is_rtl = stage.ir == RTL_PASS;
  data.properties_required = is_rtl ? PROP_rtl : PROP_cfg | PROP_ssa;
  if (is_rtl)
    where.pass = new stage_pass<rtl_opt_pass> (data, pass, stage);
  else
    where.pass = new stage_pass<gimple_opt_pass> (data, pass, stage);
  register_callback (plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &where);

  if (opfuse_options.dumped.contains (&stage))
    {
      char *option
          = xasprintf ("%s-%s-details", is_rtl ? "rtl" : "tree", stage.name);
      g->get_dumps ()->dump_switch_p (option);
      free (option);
    }
}

void
finish_unit (void *, void *)
{
  if (opfuse_options.stats)
    print_statistics ();
}

} // namespace

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  if (!built_for_compiler_p (plugin, version) || !first_load_p (plugin)
      || !parse_arguments (plugin))
    return 1;

  const char *name = plugin->base_name;
  static plugin_info about = { OPFUSE_VERSION, help_text (name) };
  register_callback (name, PLUGIN_INFO, nullptr, &about);
  /* Standard output may be the assembly.  */
  if (opfuse_options.help)
    fprintf (stderr, "opfuse %s\n%s", about.version, about.help);

  register_no_opfuse (name);
  register_as_dependency (plugin);
  register_state (name);
  annotate_own_tests ();
  register_workarounds (name);
  register_callback (name, PLUGIN_FINISH_UNIT, finish_unit, nullptr);
  for (unsigned pass = 0; pass < opfuse_pass_count; pass++)
    for (const pass_stage &stage : *opfuse_passes[pass])
      if (stage_enabled_p (*opfuse_passes[pass], stage))
        register_stage (name, pass, stage);
  return 0;
}
