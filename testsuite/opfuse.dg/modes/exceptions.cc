// Each kernel has a cleanup, and exceptions pass through it: one that it throws,
// and under -fnon-call-exceptions one from an access that faults halfway.
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "kernels.h"

extern "C" void record (unsigned);

struct cleanup
{
  const unsigned char *bytes;
  ~cleanup () { record (bytes[0] + 256 * bytes[8] + 65536 * bytes[16]); }
};

// A copy of IN of which only the first BYTES can be read.
static const void *
truncated (const void *in, unsigned bytes)
{
  static const long page = sysconf (_SC_PAGESIZE);
  static char *end;
  if (!end)
    {
      end = page + (char *)mmap (0, 2 * page, PROT_READ | PROT_WRITE,
                                 MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
      mprotect (end, page, PROT_NONE);
      struct sigaction action = {};
      action.sa_handler = [] (int) { throw 2; };
      action.sa_flags = SA_NODEFER;
      sigaction (SIGSEGV, &action, 0);
    }
  return memcpy (end - bytes, in, bytes);
}

#define DEFINE(name)                                                           \
  [[gnu::noipa]] static void name##_throwing (PARAMETERS)                      \
  {                                                                            \
    cleanup c = { (unsigned char *)out };                                      \
    name##_body (out, in, index);                                              \
    if (index & 1)                                                             \
      throw 1;                                                                 \
  }                                                                            \
  ENTRY void name (PARAMETERS)                                                 \
  {                                                                            \
    try                                                                        \
      {                                                                        \
        name##_throwing (out, truncated (in, READABLE_BYTES), index);          \
      }                                                                        \
    catch (int cause)                                                          \
      {                                                                        \
        record (cause);                                                        \
      }                                                                        \
  }
KERNELS (DEFINE)
