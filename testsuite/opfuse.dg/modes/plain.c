/* The kernels as they are.  */
#include "kernels.h"

#define DEFINE(name) \
  ENTRY __attribute__ ((noipa)) void name (PARAMETERS) { name##_body (out, in, index); }
KERNELS (DEFINE)
