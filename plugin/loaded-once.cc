/* GCC tells plugins apart by their file names, so it loads opfuse twice if a
   link or a copy has another name.  Two copies share no variable, so the first
   leaves its path under an identifier that no source can spell.  */

#include "plugin/loaded-once.h"

bool
first_load_p (const plugin_name_args *plugin)
{
  tree mark = get_identifier ("<opfuse is loaded>");
  if (tree other = TREE_CHAIN (mark))
    {
      fprintf (stderr,
               "opfuse: error: the plugin is loaded twice, as %s and as %s\n"
               "  remove one of the two -fplugin options\n",
               IDENTIFIER_POINTER (other), plugin->full_name);
      return false;
    }
  TREE_CHAIN (mark) = get_identifier (plugin->full_name);
  return true;
}
