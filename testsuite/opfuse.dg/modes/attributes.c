/* Each kernel twice, for targets that differ from the command line's and from
   that of the function before.  */
#include "kernels.h"

#ifdef __aarch64__
#define FIRST "+crc,tune=cortex-a53"
#define SECOND "strict-align,tune=neoverse-n1"
#else
#define FIRST "sse4.1,tune=znver1"
#define SECOND "ssse3,tune=skylake"
#endif

#define DEFINE(name)                                                           \
  __attribute__ ((noipa, target (FIRST))) static void name##_first (PARAMETERS) \
  {                                                                            \
    name##_body (out, in, index);                                              \
  }                                                                            \
  __attribute__ ((target (SECOND), optimize ("O3"))) void name (PARAMETERS)    \
  {                                                                            \
    name##_body (out, in, index);                                              \
    name##_first ((char *)out + 64, in, index ^ 1);                            \
  }
KERNELS (DEFINE)
