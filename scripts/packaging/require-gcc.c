/* Stops a compiler that is not GCC from loading the plugin.

   A pkg-config file hands its flags to whatever compiler the project uses.
   Clang accepts -fplugin, loads the library, never calls plugin_init, and would
   go on in silence.  Only a constructor gets to run there.  */

#include <stdio.h>
#include <stdlib.h>

/* Every GCC defines this.  */
extern const unsigned cl_options_count __attribute__ ((weak));

__attribute__ ((constructor)) static void
require_gcc (void)
{
  if (&cl_options_count)
    return;
  fputs ("opfuse: error: opfuse is a plugin for GCC, and this compiler is not "
         "GCC\n  compile with GCC, or without opfuse's -fplugin flag\n",
         stderr);
  _Exit (EXIT_FAILURE);
}
