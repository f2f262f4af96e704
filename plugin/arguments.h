/* The plugin's arguments, -fplugin-arg-opfuse-KEY[=VALUE].  */

#ifndef OPFUSE_ARGUMENTS_H
#define OPFUSE_ARGUMENTS_H

#include "plugin/pass.h"

struct plugin_options
{
  pass_set disabled;
  pass_set only; /* Empty means all.  */
  pass_set dumped;
  bool stats;
  bool help;
  unsigned long limit;
};

extern plugin_options opfuse_options;

/* Fills opfuse_options.  Returns false after reporting every bad argument.  */
bool parse_arguments (const plugin_name_args *plugin);

bool pass_enabled_p (unsigned pass);

/* The keys and the passes, as text that lives as long as the compiler.  */
const char *help_text (const char *plugin_name);

#endif
